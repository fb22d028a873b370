import { renameSync, rmSync } from "node:fs";
import type { Client } from "pg";
import { settings } from "@/lib/server/site/settings";
import { databaseFile } from "./client";
import { copyToSqlite } from "./copy-tables";
import { copyBeforeUpgrade, migrate } from "./migrate";
import { inTransaction } from "./postgres/connect";
import { migratePostgres } from "./postgres/migrate";

/** Brings the site's database up to date, after copying it to `backups/`. */
export async function upgradeDatabase(migrationsFolder: string): Promise<void> {
  const { databaseUrl } = settings();
  if (!databaseUrl) return migrate(databaseFile(), migrationsFolder);
  await inTransaction(databaseUrl, (client) =>
    migratePostgres(client, migrationsFolder, (applied) => keepCopy(client, migrationsFolder, applied)),
  );
}

/** As a SQLite file, which `restore` reads onto either engine. It takes its name only when it is whole. */
async function keepCopy(client: Client, migrationsFolder: string, applied: string[]): Promise<void> {
  const file = copyBeforeUpgrade(settings().dataFolder);
  const partial = `${file}.partial`;
  try {
    migrate(partial, migrationsFolder, { upTo: applied });
    await copyToSqlite(client, partial);
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}
