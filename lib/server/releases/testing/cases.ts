import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { MIGRATIONS } from "@/lib/server/testing/site";

export const CASES = join(import.meta.dirname, "../cases");

/** A digest of each SQL file. */
export function migrationDigests() {
  const files = readdirSync(MIGRATIONS, { recursive: true }).filter((file) => file.endsWith(".sql"));
  const digest = (file) =>
    createHash("sha256")
      .update(readFileSync(join(MIGRATIONS, file), "utf8").replaceAll("\r\n", "\n"))
      .digest("hex");
  return Object.fromEntries(files.sort().map((file) => [file.replaceAll("\\", "/"), digest(file)]));
}

export function rowCounts(file: string): Record<string, number> {
  const database = new Database(file, { fileMustExist: true });
  const tables = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND name GLOB '[A-Z]*'");
  const count = (table) => database.prepare(`SELECT count(*) FROM "${table}"`).pluck().get();
  const counts = tables
    .pluck()
    .all()
    .map((table) => [table, count(table)]);
  database.close();
  return Object.fromEntries(counts);
}

export const emptyTables = (counts: Record<string, number>) => Object.keys(counts).filter((table) => !counts[table]);
