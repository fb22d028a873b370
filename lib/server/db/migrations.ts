import { readdirSync } from "node:fs";
import { SetupError } from "@/lib/server/site/settings";

/** In order. Each is a folder with `migration.sql` for SQLite and `postgresql.sql`. */
export function migrationNames(migrationsFolder: string): string[] {
  // Prisma's tools leave a lock file beside the migrations.
  const folders = readdirSync(migrationsFolder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders.map(({ name }) => name).sort();
}

export function missingMigrations(database: string, known: string[], applied: string[]): string[] {
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown) throw new SetupError(`${database} was written by a newer Bitácora (${unknown}). Upgrade to open it.`);
  return known.filter((name) => !applied.includes(name));
}
