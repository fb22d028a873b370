import { randomBytes } from "node:crypto";
import sharp from "sharp";
import { freePort } from "../../lib/server/testing/processes";
import { Api } from "../support/accounts";
import { field, postWith, press } from "../support/controls";
import { expect, follow, open, signIn, test } from "../support/fixtures";
import { missingPrograms, startNginx } from "./nginx";
import { makeScene, postWithRollAndImage } from "./play";

const GM = { name: "Gloria", password: "a long walk on the quay" };

/** About 3 MB, where nginx takes only 1 unless it is told otherwise. */
async function photograph() {
  const raw = { width: 1000, height: 1000, channels: 3 } as const;
  const buffer = await sharp(randomBytes(3_000_000), { raw }).png().toBuffer();
  return { name: "photograph.png", mimeType: "image/png", buffer };
}

test("signing in, actions, uploads and live updates work behind nginx with TLS", async ({ newSite, browse }) => {
  const missing = `Not installed: ${missingPrograms.join(", ")}`;
  if (process.env.CI) expect(missingPrograms, missing).toEqual([]);
  if (missingPrograms.length > 0) console.warn(`Skipping the reverse proxy's test. ${missing}`);
  test.skip(missingPrograms.length > 0, missing);

  const [http, https] = await Promise.all([freePort(), freePort()]);
  const url = `https://127.0.0.1:${https}`;
  const site = await newSite({ BITACORA_URL: url, BITACORA_TRUST_PROXY: "on" });
  const stopNginx = await startNginx({ http, https, site: new URL(site.url).port });
  try {
    const plain = await fetch(`http://127.0.0.1:${http}/sign-in?next=%2Finbox`, { redirect: "manual" });
    expect(plain.headers.get("location")).toBe("https://127.0.0.1/sign-in?next=%2Finbox");

    // Chromium makes no exception to its certificate checks for a service worker.
    const options = { baseURL: url, ignoreHTTPSErrors: true, serviceWorkers: "block" };
    const page = await browse(null, options);
    await open(page, "/sign-up");
    await field(page, "Name").fill(GM.name);
    await field(page, "Password").fill(GM.password);
    await page.getByLabel("Setup code").fill(/Setup code.*: (\w+)/.exec(site.output)[1]);
    await press(page, "Create an account");
    await follow(page, "Account");
    await press(page, "Sign out");
    await expect(page.getByRole("link", { name: "Sign in" })).toBeVisible();
    await signIn(page, GM);
    expect(await page.context().cookies()).toContainEqual(
      expect.objectContaining({ name: "__Host-bitacora.sign-in", secure: true, httpOnly: true }),
    );

    const api = new Api(site, (await site.cli("user", "token", GM.name)).stdout.trim());
    const { campaignId, sceneId } = await makeScene({ api });
    const guest = await browse(null, options);
    await open(guest, "/account");
    await expect(guest).toHaveURL(`${url}/sign-in?next=%2Faccount`);
    await Promise.all([guest.waitForResponse(/\/events/), open(guest, `/scenes/${sceneId}`)]);
    await postWithRollAndImage(page, sceneId, await photograph());
    await expect(postWith(guest, "Up I go.")).toBeVisible();

    const archive = await (await page.request.get(`/campaigns/${campaignId}/archive.zip`)).body();
    await open(page, "/campaigns/import");
    await page.getByLabel("Archive").setInputFiles({ name: "sal.zip", mimeType: "application/zip", buffer: archive });
    await page.getByRole("button", { name: "Import" }).click();
    await page.waitForURL(new RegExp(`^${url}/campaigns/\\w+/authors$`));
  } finally {
    await stopNginx();
  }
});
