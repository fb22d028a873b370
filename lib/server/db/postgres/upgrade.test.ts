import { mkdirSync, mkdtempSync, readdirSync, writeFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { settings, SetupError } from "@/lib/server/site/settings";
import { newDatabase } from "@/lib/server/testing/databases";
import { createDatabase, runSql } from "@/lib/server/testing/postgres";
import { MIGRATIONS, scratchFolder } from "@/lib/server/testing/site";
import { upgradeDatabase } from "../upgrade";

const scratch = scratchFolder();
const ADD_SITE = `INSERT INTO "Site" ("id", "signUps") VALUES (1, 'closed')`;
const COUNT_UP = 'UPDATE "Site" SET "version" = "version" + 1';

/** Starts a release that has the real migrations, and then these. */
function start(databaseUrl, ...scripts) {
  const migrations = mkdtempSync(join(scratch, "migrations-"));
  cpSync(MIGRATIONS, migrations, { recursive: true });
  for (const [index, sql] of scripts.entries()) {
    mkdirSync(join(migrations, `900${index}`));
    for (const file of ["migration.sql", "postgresql.sql"]) writeFileSync(join(migrations, `900${index}`, file), sql);
  }
  Object.assign(settings(), { databaseUrl, dataFolder: mkdtempSync(join(scratch, "data-")) });
  return upgradeDatabase(migrations);
}

const versionIn = async (url) => (await runSql(url, 'SELECT "version" FROM "Site"'))[0].version;

test("of four processes that start together, one applies each migration", async () => {
  const url = await newDatabase();
  await Promise.all([1, 2, 3, 4].map(() => start(url, ADD_SITE, COUNT_UP)));
  expect(await versionIn(url)).toBe(1);
  expect(readdirSync(settings().dataFolder)).toEqual([]);
});

test("an upgrade first copies the database as it was", async () => {
  const url = await newDatabase({ migrated: true });
  await runSql(url, ADD_SITE);
  await start(url, COUNT_UP);
  expect(await versionIn(url)).toBe(1);
  const backups = join(settings().dataFolder, "backups");
  const copies = readdirSync(backups);
  expect(copies).toEqual([expect.stringMatching(/^before-upgrade-.*\.sqlite$/)]);
  const copy = new Database(join(backups, copies[0]));
  expect(copy.prepare('SELECT * FROM "Site"').all()).toEqual([{ id: 1, version: 0, signUps: "closed" }]);
  copy.close();
});

test("an upgrade that fails changes nothing, and an older release is refused after one that does not", async () => {
  const url = await newDatabase({ migrated: true });
  await runSql(url, ADD_SITE);
  await expect(start(url, COUNT_UP, "NONSENSE")).rejects.toThrow(/syntax error/);
  expect(await versionIn(url)).toBe(0);
  await start(url, COUNT_UP);
  await expect(start(url)).rejects.toThrow(
    /^The PostgreSQL database site_\w+ was written by a newer Bitácora \(9000\)/,
  );
});

const changed = (url, changes) => Object.assign(new URL(url), changes).href;

test.each([
  ["a wrong password", (url) => changed(url, { password: "not-the-password" }), /password authentication failed/],
  ["a wrong name", (url) => changed(url, { pathname: "/nothing" }), /\/nothing cannot be used: .* does not exist/],
  ["another owner's database", (url) => changed(url, { pathname: "/postgres" }), /permission denied/],
  ["another encoding", (url) => createDatabase(url, "TEMPLATE template0 ENCODING LATIN1"), /encoded in LATIN1/],
])("%s stops the start with one line, which holds no password", async (_, spoil, message) => {
  const url = await spoil(await newDatabase());
  const error = await start(url).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SetupError);
  expect(error.message).toMatch(message);
  expect(error.message).not.toMatch(new RegExp(`\\n|${new URL(url).password}`));
});
