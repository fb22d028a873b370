import { once } from "node:events";
import { createServer } from "node:http";
import { expectAccessible } from "./support/accessible";
import { makeAccount } from "./support/accounts";
import { composer, expectError, field, fillRoll, picture, postBox, postWith, press, unfold } from "./support/controls";
import { expect, NO_SCRIPT, open, PHONE, test } from "./support/fixtures";

test("every kind of answer has the protective headers, and plain HTTP gets none that would break it", async ({
  site,
  table,
}) => {
  const script = /\/_next\/static\/[^"]+\.js/.exec(await (await fetch(site.url)).text())[0];
  const book = `/campaigns/${table.campaignId}/book`;
  const files = [script, "/icon.svg", `${book}.epub`, `${book}.html`, `${table.scenePath}/events?once=true`];
  for (const path of ["/", "/nowhere", "/%zz", "/images/none", "/account", "/api/v1/none", ...files]) {
    const headers = Object.fromEntries((await fetch(site.url + path, { redirect: "manual" })).headers);
    expect(headers, path).toMatchObject({
      "content-security-policy": expect.stringMatching(/script-src 'self' 'nonce-[^']+';.*frame-ancestors 'none'/),
      "x-content-type-options": "nosniff",
      "referrer-policy": "same-origin",
    });
    expect(JSON.stringify(headers), path).not.toMatch(/strict-transport|upgrade-insecure|access-control-allow/);
  }
});

test("a browser keeps the header's icon without asking for it at each page", async ({ site }) => {
  expect((await fetch(`${site.url}/icon.svg`)).headers.get("cache-control")).toBe("public, max-age=86400");
});

test("a script that gets into a page does not run", async ({ browser, site, table }) => {
  // Not one of the journeys' browsers, for which the console's complaints would be a failure.
  const page = await browser.newPage({ baseURL: site.url });
  const injected = `<script>window.ran = 1</script><script src="data:,window.ran = 2"></script>
    <img src="/images/none" onerror="window.ran = 3"><a id="bait" href="javascript:void(window.ran = 4)">Bait</a>`;
  await page.route(site.url + table.scenePath, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace("</body>", `${injected}</body>`) });
  });
  await page.addInitScript(() => {
    window.blocked = 0;
    addEventListener("securitypolicyviolation", () => window.blocked++);
  });
  await open(page, table.scenePath);
  await page.locator("#bait").click();
  await expect.poll(() => page.evaluate(() => window.blocked)).toBe(4);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await page.close();
});

test("a form on a neighbouring site cannot post, though the browser sends it the cookie", async ({
  site,
  cast,
  table,
  visit,
}) => {
  const page = await visit(cast.players[0], table.scenePath, NO_SCRIPT);
  const form = await composer(page).evaluate((element) => element.outerHTML);
  const neighbour = createServer((_, response) =>
    response
      .setHeader("Content-Type", "text/html; charset=utf-8")
      .end(
        `<base href="${site.url}">${form.replace(/ action="[^"]*"/, "").replace("<form", `<form action="${table.scenePath}"`)}`,
      ),
  ).listen(0, "127.0.0.1");
  await once(neighbour, "listening");
  await page.goto(`http://127.0.0.1:${neighbour.address().port}`);
  neighbour.close();
  await postBox(page).fill("Forged words");
  await press(page, "Post");
  await expect(page.getByRole("alert")).toContainText("came from another site");
  expect((await cast.gm.api.get(`${table.scenePath}/posts`)).posts).toEqual([]);
});

test("a writer over the rate limit is told of it, and keeps their text", async ({ newSite, visit }) => {
  const site = await newSite();
  const writer = await makeAccount(site, "writer");
  const campaign = await writer.api.post("/campaigns", {
    title: "Haste",
    system: "ryf",
    visibility: "public",
    language: "en",
  });
  const scene = await writer.api.post(`/campaigns/${campaign.id}/scenes`, { title: "The quay" });
  const baseURL = site.url;
  const pages = [
    await visit(writer, scene.url, { baseURL }),
    await visit(writer, scene.url, { baseURL, ...NO_SCRIPT }),
  ];
  const untilRefused = async (path, init = {}) => {
    for (let sent = 0; sent < 1000; sent++) {
      const response = await fetch(`${site.url}/api/v1${path}`, init);
      await response.text();
      if (response.status === 429) return Number(response.headers.get("retry-after"));
    }
  };
  const roll = { method: "POST", headers: { authorization: `Bearer ${writer.api.token}` } };

  for (const page of pages) {
    await postBox(page).fill("Words worth keeping");
    // The minute must not end between the flood and the post.
    await expect.poll(() => untilRefused(`/scenes/${scene.id}/rolls`, roll), { timeout: 90_000 }).toBeGreaterThan(8);
    const [answer] = await Promise.all([
      page.waitForResponse((one) => one.request().method() === "POST"),
      press(page, "Post"),
    ]);
    expect([answer.status(), answer.headers()["retry-after"]]).toEqual([429, expect.stringMatching(/^\d+$/)]);
    await expect(composer(page).getByRole("alert")).toContainText(
      "limit of 300 posts, rolls and other changes a minute",
    );
    await expect(postBox(page)).toHaveValue("Words worth keeping");
  }
  expect((await writer.api.get(`/scenes/${scene.id}/posts`)).posts).toEqual([]);

  const guest = await visit(null, campaign.url, PHONE);
  await untilRefused(`/campaigns/${campaign.id}/search?q=rope`);
  expect((await guest.goto(`${campaign.url}/search?q=rope`)).status()).toBe(429);
  await expect(guest.getByRole("alert")).toContainText("limit of 120 searches a minute");
  await expectAccessible(guest);
});

test("a form is held to the limits that the API is, and keeps its text", async ({ cast, table, visit }) => {
  const page = await visit(cast.players[0], table.scenePath, NO_SCRIPT);
  const deep = `${"> ".repeat(21)}Deep`;
  await postBox(page).fill(deep);
  await press(page, "Post");
  await expectError(postBox(page), /more than 20 deep/);
  await unfold(page, "Roll dice");
  for (const [formula, limit] of [
    ["1d6 # ".padEnd(201, "x"), /\b200\b/],
    [`${"(".repeat(11)}1d6${")".repeat(11)}`, /\b10\b/],
    ["101d6", /\b100\b/],
    ["1d1001", /1,?000/],
    ["21x1d6", /\b20\b/],
    ["11x100d6", /1,?000/],
  ]) {
    await fillRoll(page, "Too much", formula);
    await press(page, "Roll");
    await expectError(field(page, "Formula"), limit);
  }
  await expect(postBox(page)).toHaveValue(deep);
  expect((await cast.gm.api.get(`${table.scenePath}/posts`)).posts).toEqual([]);

  await page.goto(`/campaigns/${table.campaignId}/characters/new`);
  await field(page, "Name").fill("Marlo");
  const portrait = page.locator("[name=portrait]");
  await portrait.setInputFiles({ ...(await picture()), buffer: Buffer.alloc(11 * 1024 * 1024) });
  await field(page, "Name").press("Enter");
  await expectError(portrait, /limit of 10 MB/);
  await expect(field(page, "Name")).toHaveValue("Marlo");
});

test("a password can be seen as it is typed, a common one is refused, and signing out leaves nothing to go back to", async ({
  cast,
  table,
  visit,
}) => {
  const page = await visit(null, "/sign-up", PHONE);
  const password = field(page, "Password");
  await field(page, "Name").fill("Newcomer");
  await password.fill("a".repeat(1024 * 1024));
  await password.press("Enter");
  await expect(page.locator("form").getByRole("alert")).toHaveText("The request is over the limit of 1 MB.");
  await password.fill("qwertyuiop");
  await press(page, "Show");
  await expect(password).toHaveAttribute("type", "text");
  await password.press("Enter");
  await expectError(password, /among the first that anyone would try/);
  await expect(password).toHaveAttribute("type", "password");

  await cast.gm.api.write(table.sceneId, "For Irene alone", { audience: [table.ireneId] });
  const player = await visit(cast.players[0], table.scenePath);
  await expect(postWith(player, "For Irene alone")).toBeVisible();
  const cookies = await player.context().cookies();
  expect(cookies.find(({ name }) => name === "bitacora.sign-in")).toMatchObject({ httpOnly: true, sameSite: "Lax" });
  await open(player, "/account");
  await press(player, "Sign out");
  await player.waitForURL("/");
  await player.goBack();
  await player.waitForURL(/sign-in/);
  await player.context().addCookies(cookies);
  await player.goto(table.scenePath);
  await expect(player.getByRole("heading", { name: "The quay" })).toBeVisible();
  await expect(postWith(player, "For Irene alone")).toHaveCount(0);
});
