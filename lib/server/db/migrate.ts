import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Database from "better-sqlite3";
import { SetupError } from "@/lib/server/site/settings";

const UNUSABLE_FILE = /^SQLITE_(NOTADB|CORRUPT|CANTOPEN|READONLY|FULL|BUSY|IOERR)/;

/** Applies the migrations that the database lacks, all or none, after copying it to `backups/`. */
export function migrate(file: string, migrationsFolder: string): void {
  // Prisma's tools leave a lock file beside the migrations.
  const folders = readdirSync(migrationsFolder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  try {
    applyMigrations(file, migrationsFolder, folders.map(({ name }) => name).sort());
  } catch (error) {
    if (!(error instanceof Database.SqliteError && UNUSABLE_FILE.test(error.code))) throw error;
    throw new SetupError(`${file} cannot be used: ${error.message}.`);
  }
}

function applyMigrations(file: string, migrationsFolder: string, known: string[]): void {
  const database = new Database(file, { timeout: 30_000 });
  try {
    database.pragma("journal_mode = WAL");
    database.pragma("synchronous = FULL");
    // A migration that rebuilds a table drops it first, and this cannot be switched inside a transaction.
    database.pragma("foreign_keys = OFF");
    database.exec('CREATE TABLE IF NOT EXISTS "_migrations" ("name" TEXT NOT NULL PRIMARY KEY)');

    const applied = (): string[] => database.prepare<[], string>('SELECT "name" FROM "_migrations"').pluck().all();
    const unknown = applied().find((name) => !known.includes(name));
    if (unknown) throw new SetupError(`${file} was written by a newer Bitácora (${unknown}). Upgrade to open it.`);
    if (applied().length === known.length) return;
    if (applied().length > 0) backUp(database, file);

    const applyMissing = database.transaction(() => {
      for (const name of known.filter((candidate) => !applied().includes(candidate))) {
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

function backUp(database: Database.Database, file: string): void {
  const folder = join(dirname(file), "backups");
  mkdirSync(folder, { recursive: true });
  const time = new Date().toISOString().replaceAll(":", "-");
  database.prepare("VACUUM INTO ?").run(join(folder, `before-upgrade-${time}.sqlite`));
}
