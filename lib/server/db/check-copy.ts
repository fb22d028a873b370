import Database from "better-sqlite3";
import { migrationNames } from "./migrations";

/** What is wrong with a copy of a site, in words that follow its name. */
export function faultOfCopy(file: string, migrationsFolder?: string): string | undefined {
  const database = new Database(file, { fileMustExist: true });
  try {
    const column = (sql: string): string[] => database.prepare<[], string>(sql).pluck().all();
    if (column("SELECT name FROM sqlite_schema WHERE name IN ('_migrations', 'Campaign')").length < 2) {
      return "is not a backup of a Bitácora site";
    }
    const names = column('SELECT "name" FROM "_migrations"');
    const unknown = migrationsFolder && names.find((name) => !migrationNames(migrationsFolder).includes(name));
    if (unknown) return `was made by a newer Bitácora (${unknown}). Upgrade to restore it`;
    const [damage = ""] = column("PRAGMA integrity_check(1)");
    if (damage !== "ok") return `is damaged: ${damage.replaceAll("\n", " ")}`;
    const [orphaned] = column('SELECT "table" FROM pragma_foreign_key_check LIMIT 1');
    return orphaned && `is damaged: a row of ${orphaned} refers to one that is missing`;
  } catch (error) {
    if (isDamage(error)) return `is damaged or cut short: ${error.message}`;
    throw error;
  } finally {
    database.close();
  }
}

export function isDamage(error: unknown): error is Error {
  return error instanceof Database.SqliteError && /^SQLITE_(NOTADB|CORRUPT)/.test(error.code);
}
