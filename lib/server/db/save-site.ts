import { existsSync } from "node:fs";
import Database from "better-sqlite3";
import type { ClientBase } from "pg";
import { settings, SetupError } from "@/lib/server/site/settings";
import { databaseFile } from "./client";
import { copyToSqlite } from "./copy-tables";
import { migrate } from "./migrate";
import { migrationNames, missingMigrations } from "./migrations";
import { inTransaction } from "./postgres/connect";

/** Writes the site, as it stands at one moment, to a new SQLite file. It migrates nothing, and writes go on. */
export async function saveSite(file: string, migrationsFolder: string): Promise<void> {
  const { databaseUrl } = settings();
  if (databaseUrl) {
    return inTransaction(databaseUrl, async (client) => {
      await client.query("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY");
      if (!(await holdsSite(client))) throw new SetupError("There is no site in the database that DATABASE_URL names.");
      await savePostgres(client, file, migrationsFolder);
    });
  }
  const database = new Database(existingDatabaseFile(), { readonly: true, timeout: 30_000 });
  try {
    database.prepare("VACUUM INTO ?").run(file);
  } finally {
    database.close();
  }
}

/** Or a nightly job that runs in the wrong folder would back up an empty site for years. */
export function existingDatabaseFile(): string {
  if (existsSync(databaseFile())) return databaseFile();
  throw new SetupError(`There is no site in ${settings().dataFolder}. Set BITACORA_DATA.`);
}

export async function holdsSite(client: ClientBase): Promise<boolean> {
  return (await client.query(`SELECT WHERE to_regclass('"_migrations"') IS NOT NULL`)).rowCount === 1;
}

export async function savePostgres(client: ClientBase, file: string, migrationsFolder: string): Promise<void> {
  const upTo = (await client.query<{ name: string }>('SELECT "name" FROM "_migrations"')).rows.map(({ name }) => name);
  // It refuses a database from a newer release, some of whose tables would be left out.
  missingMigrations("The database", migrationNames(migrationsFolder), upTo);
  migrate(file, migrationsFolder, { upTo });
  await copyToSqlite(client, file);
}
