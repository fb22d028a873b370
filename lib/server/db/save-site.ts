import Database from "better-sqlite3";
import type { ClientBase } from "pg";
import { settings } from "@/lib/server/site/settings";
import { databaseFile } from "./client";
import { copyToSqlite } from "./copy-tables";
import { requireSite } from "./existing-site";
import { migrate } from "./migrate";
import { migrationNames, missingMigrations } from "./migrations";
import { inTransaction } from "./postgres/connect";

/** Writes the site, as it stands at one moment, to a new SQLite file. It migrates nothing, and writes go on. */
export async function saveSite(file: string, migrationsFolder: string): Promise<void> {
  await requireSite();
  const { databaseUrl } = settings();
  if (databaseUrl) {
    return inTransaction(databaseUrl, async (client) => {
      await client.query("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY");
      await savePostgres(client, file, migrationsFolder);
    });
  }
  const database = new Database(databaseFile(), { readonly: true, timeout: 30_000 });
  try {
    database.prepare("VACUUM INTO ?").run(file);
  } finally {
    database.close();
  }
}

export async function savePostgres(client: ClientBase, file: string, migrationsFolder: string): Promise<void> {
  const upTo = (await client.query<{ name: string }>('SELECT "name" FROM "_migrations"')).rows.map(({ name }) => name);
  // It refuses a database from a newer release, some of whose tables would be left out.
  missingMigrations("The database", migrationNames(migrationsFolder), upTo);
  migrate(file, migrationsFolder, { upTo });
  await copyToSqlite(client, file);
}
