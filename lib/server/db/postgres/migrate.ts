import { readFileSync } from "node:fs";
import { join } from "node:path";
import type pg from "pg";
import { SetupError } from "@/lib/server/site/settings";
import { migrationNames, missingMigrations } from "../migrations";
import { SITE_LOCK } from "./engine";

const OLDEST_VERSION = 15;

/** Applies what the database lacks inside the caller's transaction, which from here on keeps every other writer out. */
export async function migratePostgres(
  client: pg.Client,
  migrationsFolder: string,
  beforeUpgrade?: () => Promise<void>,
): Promise<void> {
  const database = `The PostgreSQL database ${client.database}`;
  await checkServer(client, database);
  await client.query("SELECT pg_advisory_xact_lock($1)", [SITE_LOCK]);
  await client.query('CREATE TABLE IF NOT EXISTS "_migrations" ("name" TEXT NOT NULL PRIMARY KEY)');
  const { rows } = await client.query<{ name: string }>('SELECT "name" FROM "_migrations"');
  const applied = rows.map(({ name }) => name);
  const missing = missingMigrations(database, migrationNames(migrationsFolder), applied);
  if (applied.length > 0 && missing.length > 0) await beforeUpgrade?.();
  for (const name of missing) {
    await client.query(readFileSync(join(migrationsFolder, name, "postgresql.sql"), "utf8"));
    await client.query('INSERT INTO "_migrations" ("name") VALUES ($1)', [name]);
  }
}

async function checkServer(client: pg.Client, database: string): Promise<void> {
  const { rows } = await client.query<{ version: number; encoding: string }>(
    "SELECT current_setting('server_version_num')::int / 10000 AS version, current_setting('server_encoding') AS encoding",
  );
  for (const { version, encoding } of rows) {
    if (version < OLDEST_VERSION) {
      throw new SetupError(`${database} is on version ${version}, and Bitácora needs ${OLDEST_VERSION} or later.`);
    }
    if (encoding !== "UTF8") throw new SetupError(`${database} is encoded in ${encoding}. Make it again with UTF8.`);
  }
}
