import { existsSync, mkdirSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { SetupError } from "@/lib/server/site/settings";
import { scratchFolder } from "@/lib/server/testing/site";
import { migrate } from "../migrate";

const scratch = scratchFolder();
const FIRST = "CREATE TABLE log (line TEXT PRIMARY KEY); INSERT INTO log VALUES ('first');";
const SECOND = "INSERT INTO log VALUES ('second');";

function newDatabase() {
  const folder = mkdtempSync(join(scratch, "data-"));
  const file = join(folder, "site.sqlite");
  const upgrade = (...scripts) => {
    const migrations = mkdtempSync(join(scratch, "migrations-"));
    writeFileSync(join(migrations, "migration_lock.toml"), "");
    for (const [index, sql] of scripts.entries()) {
      mkdirSync(join(migrations, `000${index}`));
      writeFileSync(join(migrations, `000${index}`, "migration.sql"), sql);
    }
    migrate(file, migrations);
  };
  return { file, backups: join(folder, "backups"), upgrade };
}

function linesIn(file) {
  const database = new Database(file);
  const lines = database.prepare("SELECT line FROM log ORDER BY rowid").pluck().all();
  database.close();
  return lines;
}

test("migrations are applied in order and once, with no backup of a new or current database", () => {
  const { file, backups, upgrade } = newDatabase();
  upgrade(FIRST, SECOND);
  upgrade(FIRST, SECOND);
  expect(linesIn(file)).toEqual(["first", "second"]);
  expect(existsSync(backups)).toBe(false);
});

test("an upgrade first copies the database as it was", () => {
  const { file, backups, upgrade } = newDatabase();
  upgrade(FIRST);
  upgrade(FIRST, SECOND);
  expect(linesIn(file)).toEqual(["first", "second"]);
  expect(readdirSync(backups).map((name) => linesIn(join(backups, name)))).toEqual([["first"]]);
});

test.each([
  ["fails", "NONSENSE", /syntax error/],
  ["orphans rows", "CREATE TABLE note (line TEXT REFERENCES log); INSERT INTO note VALUES ('none');", /orphaned/],
])("an upgrade that %s changes nothing", (_, sql, message) => {
  const { file, upgrade } = newDatabase();
  upgrade(FIRST);
  expect(() => upgrade(FIRST, SECOND, sql)).toThrow(message);
  expect(linesIn(file)).toEqual(["first"]);
});

test("a database of a newer version is refused", () => {
  const { upgrade } = newDatabase();
  upgrade(FIRST, SECOND);
  expect(() => upgrade(FIRST)).toThrow(/newer Bitácora/);
});

test("a file that is no database is the operator's to mend", () => {
  const { file, upgrade } = newDatabase();
  writeFileSync(file, "These are my campaign notes, saved under the wrong name.");
  expect(() => upgrade(FIRST)).toThrow(SetupError);
});
