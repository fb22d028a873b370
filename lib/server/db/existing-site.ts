// A command that runs in the wrong folder must fail, or a nightly job would back up an empty site for years.
import { existsSync } from "node:fs";
import type { ClientBase } from "pg";
import { settings, SetupError } from "@/lib/server/site/settings";
import { databaseFile } from "./client";
import { inTransaction } from "./postgres/connect";

/** Fails, and makes nothing, where the settings name no site. */
export async function requireSite(): Promise<void> {
  const { databaseUrl } = settings();
  if (!databaseUrl) existingDatabaseFile();
  else if (!(await inTransaction(databaseUrl, holdsSite))) {
    throw new SetupError("There is no site in the database that DATABASE_URL names.");
  }
}

export function existingDatabaseFile(): string {
  if (existsSync(databaseFile())) return databaseFile();
  throw new SetupError(`There is no site in ${settings().dataFolder}. Set BITACORA_DATA.`);
}

export async function holdsSite(client: ClientBase): Promise<boolean> {
  return (await client.query(`SELECT WHERE to_regclass('"_migrations"') IS NOT NULL`)).rowCount === 1;
}
