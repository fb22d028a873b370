import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Database from "better-sqlite3";
import { SetupError } from "@/lib/server/site/settings";
import { copyBefore } from "./copies";
import { migrationNames, missingMigrations } from "./migrations";

const UNUSABLE_FILE = /^SQLITE_(NOTADB|CORRUPT|CANTOPEN|READONLY|FULL|BUSY|IOERR)/;

interface Options {
  /** Only these migrations. */
  upTo?: string[];
  copyFirst?: boolean;
}

/** Applies the migrations that a SQLite file lacks, all or none, after copying it to `backups/`. */
export function migrate(file: string, migrationsFolder: string, { upTo, copyFirst = true }: Options = {}): void {
  const known = migrationNames(migrationsFolder).filter((name) => upTo?.includes(name) ?? true);
  try {
    applyMigrations(file, migrationsFolder, known, copyFirst);
  } catch (error) {
    if (!(error instanceof Database.SqliteError && UNUSABLE_FILE.test(error.code))) throw error;
    throw new SetupError(`${file} cannot be used: ${error.message}.`);
  }
}

function applyMigrations(file: string, migrationsFolder: string, known: string[], copyFirst: boolean): void {
  const database = new Database(file, { timeout: 30_000 });
  try {
    database.pragma("journal_mode = WAL");
    database.pragma("synchronous = FULL");
    // A migration that rebuilds a table drops it first, and this cannot be switched inside a transaction.
    database.pragma("foreign_keys = OFF");
    database.exec('CREATE TABLE IF NOT EXISTS "_migrations" ("name" TEXT NOT NULL PRIMARY KEY)');

    const applied = (): string[] => database.prepare<[], string>('SELECT "name" FROM "_migrations"').pluck().all();
    const missing = (): string[] => missingMigrations(file, known, applied());
    if (missing().length === 0) return;
    if (copyFirst && applied().length > 0) database.prepare("VACUUM INTO ?").run(copyBefore("upgrade", dirname(file)));

    const applyMissing = database.transaction(() => {
      for (const name of missing()) {
        database.exec(readFileSync(join(migrationsFolder, name, "migration.sql"), "utf8"));
        database.prepare('INSERT INTO "_migrations" ("name") VALUES (?)').run(name);
      }
      if (database.prepare("PRAGMA foreign_key_check").get()) {
        throw new SetupError(`Upgrading ${file} would have orphaned rows, so it was left as it was.`);
      }
    });
    applyMissing.immediate();
  } finally {
    database.close();
  }
}
