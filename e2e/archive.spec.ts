import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { makeAccount } from "./support/accounts";
import { press } from "./support/controls";
import { expect, follow, NO_SCRIPT, open, PHONE, ready, test } from "./support/fixtures";

async function playALittle({ gm, players }, { sceneId, ireneId }) {
  await players[0].api.roll(sceneId, "Climb the mast", "1o3d10+4", { characterId: ireneId, difficulty: 10 });
  await players[0].api.write(sceneId, "Up I go.", { characterId: ireneId });
  await gm.api.write(sceneId, "Only Irene sees the sail.", { audience: [ireneId] });
}

test("a GM moves a campaign to another site, where its rolls verify and a player comes back", async ({
  cast,
  table,
  visit,
  newSite,
}) => {
  await playALittle(cast, table);
  const old = await visit(cast.gm, `/campaigns/${table.campaignId}/export`, PHONE);
  const [download] = await Promise.all([old.waitForEvent("download"), old.getByText("Download the archive").click()]);
  await expect(old.getByRole("status")).toContainText("Done.");
  expect(download.suggestedFilename()).toBe("The Salt Road.zip");
  const buffer = readFileSync(await download.path());

  const site = await newSite();
  const [gm, player] = await Promise.all(["gm", "player"].map((name) => makeAccount(site, name)));
  const page = await visit(gm, "/campaigns/new", { ...PHONE, baseURL: site.url });
  await follow(page, /import a campaign/);
  const send = async (bytes) => {
    await page.getByLabel("Archive").setInputFiles({ name: "salt.zip", mimeType: "application/zip", buffer: bytes });
    await page.getByRole("button", { name: "Import" }).click();
  };
  await send(buffer.subarray(0, 2000));
  await expect(page.locator(".field-error")).toContainText("cut short");
  await send(buffer);
  await page.waitForURL(/authors$/);
  await ready(page);
  const link = await page.getByLabel(`Invitation link for ${cast.players[0].name}`).inputValue();
  const self = page.getByRole("listitem").filter({ hasText: cast.gm.name });
  await self.getByText("This is me").click();
  await self.getByRole("button", { name: `I am ${cast.gm.name}` }).click();
  await expect(self).toHaveCount(0);

  const theirs = await visit(player, link, { baseURL: site.url });
  await expect(theirs.getByText("their character, Irene,")).toBeVisible();
  await press(theirs, "Join the campaign");
  await theirs.waitForURL(/campaigns\/\w+$/);
  const campaign = theirs.url();
  await follow(theirs, "The quay");
  await expect(theirs.getByText("Only Irene sees the sail.")).toBeVisible();
  await open(theirs, `${campaign}/ledger`);
  await press(theirs, "Verify the whole ledger");
  await expect(theirs.getByRole("status")).toContainText(/1 roll.*key/s);
});

test("an archive travels by the command line, the API and a browser without JavaScript", async ({
  site,
  cast,
  table,
  visit,
}) => {
  await playALittle(cast, table);
  const file = test.info().outputPath("salt.zip");
  expect((await site.cli("export", "nothing", file)).stderr).toContain("There is no campaign “nothing”");
  expect(existsSync(file)).toBe(false);
  expect((await site.cli("export", `${site.url}/campaigns/${table.campaignId}`, file)).code).toBe(0);
  const { stdout } = await site.cli("import", file, "--gm", cast.gm.name);
  const [, id] = /campaigns\/(\w+)/.exec(stdout);
  expect(stdout).toContain(`${cast.players[0].name} (player): ${site.url}/invites/`);

  const headers = { authorization: `Bearer ${cast.gm.api.token}` };
  const body = await (await fetch(`${site.url}/api/v1/campaigns/${id}/archive.zip`, { headers })).blob();
  const copy = await (await fetch(`${site.url}/api/v1/archives`, { method: "POST", headers, body })).json();
  expect(copy.authors.flatMap(({ characters }) => characters)).toEqual(["Irene", "Tomás"]);

  const page = await visit(cast.players[1], "/campaigns/import", NO_SCRIPT);
  await page.getByLabel("Archive").setInputFiles(file);
  await page.getByRole("button", { name: "Import" }).click();
  await expect(page.getByText("Plays Irene")).toBeVisible();

  writeFileSync(file, "Not an archive");
  expect(await site.cli("import", file)).toMatchObject({ code: 1, stderr: expect.stringContaining("not a zip") });
});
