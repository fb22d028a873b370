import { join } from "node:path";
import Database from "better-sqlite3";
import type { Site } from "../../support/site";

// Asking is enough to change these, whatever the answer.
const BOOKKEEPING = ["Site", "Throttle", "ReadMark", "Bookmark", "Progress"];

export function query(site: Site, sql: string) {
  const database = new Database(join(site.dataFolder, "bitacora.sqlite"), { readonly: true });
  try {
    return database.prepare(sql).all();
  } finally {
    database.close();
  }
}

/** Every table's rows. The database is read directly, since a change may be one that no page shows. */
export function storedRows(site: Site): Map<string, string> {
  const tables = query(site, "SELECT name FROM sqlite_master WHERE type = 'table'").map(({ name }) => name);
  return new Map(
    tables
      // The search index, whose tables start with "_", catches up in its own time.
      .filter((name) => !BOOKKEEPING.includes(name) && !name.startsWith("_"))
      .map((name) => [name, JSON.stringify(query(site, `SELECT * FROM "${name}"`))]),
  );
}
