import Database from "better-sqlite3";
import { databaseFile } from "@/lib/server/db/client";
import { settings } from "@/lib/server/site/settings";
import { runSql } from "./postgres";

/** The rows of every table, the engine's own too, as the driver gives them. */
export async function storedRows(): Promise<Record<string, object[]>> {
  const { databaseUrl } = settings();
  const file = databaseUrl ? undefined : new Database(databaseFile(), { readonly: true });
  const read = (sql) => (file ? file.prepare(sql).all() : runSql(databaseUrl, sql));
  const tables = await read(
    file
      ? "SELECT name FROM sqlite_schema WHERE type = 'table'"
      : "SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'",
  );
  const rows = {};
  for (const { name } of tables) rows[name] = await read(`SELECT * FROM "${name}"`);
  file?.close();
  return rows;
}
