import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "../support/fixtures";
import { CHECKOUT, Site } from "../support/site";

const RELEASE = join(CHECKOUT, "lib/server/releases/cases/0.1.0");

let folder;
test.beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), "bitacora-"))));
test.afterEach(() => rmSync(folder, { recursive: true }));

function dyingAt(step: number, dataFolder: string, ...args: string[]) {
  const site = new Site({
    BITACORA_DATA: dataFolder,
    DIE_AT_STEP: String(step),
    NODE_OPTIONS: `--import ${new URL("../support/die-at-step.js", import.meta.url)}`,
  });
  return site.cli(...args).finally(() => site.remove());
}

test("a restore that is killed at any step leaves the old site or the new one", async () => {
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
