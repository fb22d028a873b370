import { makeAccount } from "./support/accounts";
import { press } from "./support/controls";
import { expect, open, PHONE, signIn, test } from "./support/fixtures";

test("a site is backed up while it serves, and a browser that saw later rolls is told", async ({ newSite, browse }) => {
  const site = await newSite();
  const [gm, player] = [await makeAccount(site, "gm"), await makeAccount(site, "player")];
  const { id: campaignId } = await gm.api.post("/campaigns", { title: "Salt", system: "ryf", visibility: "public" });
  const { id: sceneId } = await gm.api.post(`/campaigns/${campaignId}/scenes`, { title: "The quay" });
  await gm.api.roll(sceneId, "Row", "1d20");
  await gm.api.write(sceneId, "Before the backup");
  const file = test.info().outputPath("site.zip");
  expect((await site.cli("backup", file)).code).toBe(0);

  for (const reason of ["Bail", "Swim"]) await gm.api.roll(sceneId, reason, "1d20");
  await gm.api.write(sceneId, "After the backup");
  const page = await browse(player, PHONE);
  const ledger = `/campaigns/${campaignId}/ledger`;
  await open(page, ledger);
  await press(page, "Verify the whole ledger");
  await expect(page.getByRole("status")).toContainText("Verified");

  expect(await site.cli("restore", file)).toMatchObject({ code: 1, stderr: expect.stringContaining("in use") });
  expect((await site.cli("restore", "--check", file)).stdout).toContain("2 accounts, 1 campaign, 1 post, 1 roll,");
  // Killed, it leaves its last writes in the log, which must not be replayed into the restored site.
  await site.stop("SIGKILL");
  expect((await site.cli("restore", file)).stdout).toMatch(/kept as .*before-restore/);
  await site.start();

  const { posts } = await gm.api.get(`/scenes/${sceneId}/posts`);
  expect(posts.map(({ html }) => html)).toEqual([expect.stringContaining("Before the backup")]);
  await page.goto("/account");
  await expect(page).toHaveURL(/sign-in/);
  await signIn(page, player);
  await open(page, ledger);
  await press(page, "Verify the whole ledger");
  await expect(page.getByRole("status")).toContainText(/Failed.*shortened.*at entry 2.*at least 2 entries/);
  await press(page, "It was restored: compare from here on");
  await expect(page.getByRole("status")).toContainText(/Verified.*still there, unchanged/);
});
