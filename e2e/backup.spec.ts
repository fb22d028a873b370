import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "better-sqlite3";
import { makeAccount } from "./support/accounts";
import { press } from "./support/controls";
import { expect, open, PHONE, signIn, test } from "./support/fixtures";
import { CHECKOUT, Site } from "./support/site";

const RELEASE = join(CHECKOUT, "lib/server/releases/cases/0.1.0");

let folder;
test.beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), "bitacora-"))));
test.afterEach(() => rmSync(folder, { recursive: true }));

test("a site is backed up while it serves, and a browser that saw later rolls is told", async ({ newSite, browse }) => {
  const site = await newSite();
  const [gm, player] = [await makeAccount(site, "gm"), await makeAccount(site, "player")];
  const { id: campaignId } = await gm.api.post("/campaigns", { title: "Salt", system: "ryf", visibility: "public" });
  const { id: sceneId } = await gm.api.post(`/campaigns/${campaignId}/scenes`, { title: "The quay" });
  await gm.api.roll(sceneId, "Row", "1d20");
  await gm.api.write(sceneId, "Before the backup");
  const file = join(folder, "site.zip");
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

function dyingAt(step: number, dataFolder: string, ...args: string[]) {
  const site = new Site({
    BITACORA_DATA: dataFolder,
    DIE_AT_STEP: String(step),
    NODE_OPTIONS: `--import ${new URL("support/die-at-step.js", import.meta.url)}`,
  });
  return site.cli(...args).finally(() => site.remove());
}

test("a restore that is killed at any step leaves the old site or the new one", async () => {
  test.slow();
  const old = join(folder, "old");
  cpSync(join(RELEASE, "data"), old, { recursive: true });
  const writer = new Database(join(old, "bitacora.sqlite"));
  writer.exec("UPDATE Campaign SET title = 'Only in the log'");

  const left = [];
  for (let step = 1, finished = false; !finished; step++) {
    const data = join(folder, String(step));
    cpSync(old, data, { recursive: true });
    finished = (await dyingAt(step, data, "restore", join(RELEASE, "backup.zip"))).stdout.startsWith("Restored");
    const database = new Database(join(data, "bitacora.sqlite"), { fileMustExist: true });
    const found = (sql) => database.prepare(sql).pluck().get();
    const renamed = found("SELECT count(*) FROM Campaign WHERE title = 'Only in the log'");
    left.push(`${found("PRAGMA integrity_check")} ${renamed} ${found("SELECT count(*) FROM SignIn")}`);
    database.close();
  }
  writer.close();
  expect([...new Set(left)]).toEqual(["ok 4 1", "ok 0 0"]);
});

test("a backup that is killed just before it is done leaves no file of that name", async () => {
  const [data, file] = [join(folder, "data"), join(folder, "site.zip")];
  cpSync(join(RELEASE, "data"), data, { recursive: true });
  await dyingAt(2, data, "backup", file);
  expect(existsSync(file)).toBe(false);
  await dyingAt(3, data, "backup", file);
  expect((await dyingAt(0, data, "restore", "--check", file)).stdout).toContain("can be restored");
});
