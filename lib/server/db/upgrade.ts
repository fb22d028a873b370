import { rmSync } from "node:fs";
import type { Client } from "pg";
import { settings } from "@/lib/server/site/settings";
import { databaseFile } from "./client";
import { copyBefore } from "./copies";
import { putInPlace } from "./durable";
import { migrate } from "./migrate";
import { inTransaction } from "./postgres/connect";
import { migratePostgres } from "./postgres/migrate";
import { savePostgres } from "./save-site";

/** Brings the site's database up to date, after copying it to `backups/`. */
export async function upgradeDatabase(migrationsFolder: string): Promise<void> {
  const { databaseUrl } = settings();
  if (!databaseUrl) return migrate(databaseFile(), migrationsFolder);
  await inTransaction(databaseUrl, (client) =>
    migratePostgres(client, migrationsFolder, () => keepCopy(client, migrationsFolder)),
  );
}

/** As a SQLite file, which `restore` reads onto either engine. It takes its name only when it is whole. */
async function keepCopy(client: Client, migrationsFolder: string): Promise<void> {
  const file = copyBefore("upgrade", settings().dataFolder);
  const partial = `${file}.partial`;
  try {
    await savePostgres(client, partial, migrationsFolder);
    putInPlace(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}
