// Whether anything else is using the site is asked of the database itself, so a crash leaves no stale lock behind.
import Database from "better-sqlite3";
import type { ClientBase } from "pg";
import { SetupError } from "@/lib/server/site/settings";

const IN_USE = "The site is in use. Stop the server, and any other bitacora command, and try again.";

/** Keeps every other connection out until the one returned is closed. Close this process's own first. */
export function holdSqlite(file: string): Database.Database {
  const database = new Database(file, { fileMustExist: true, timeout: 1000 });
  try {
    // With a write-ahead log even an idle connection holds a shared lock, and so stands in the way of this one.
    database.pragma("locking_mode = EXCLUSIVE");
    database.exec("BEGIN EXCLUSIVE; COMMIT");
    return database;
  } catch (error) {
    database.close();
    throw error instanceof Database.SqliteError && error.code.startsWith("SQLITE_BUSY")
      ? new SetupError(IN_USE)
      : error;
  }
}

/** A server always keeps a connection open. Close this process's others first. */
export async function refuseIfShared(client: ClientBase): Promise<void> {
  for (let look = 0; look < 10; look++) {
    await client.query("SELECT pg_stat_clear_snapshot()");
    const others = await client.query(`
      SELECT FROM pg_stat_activity
      WHERE datname = current_database() AND application_name = 'bitacora' AND pid <> pg_backend_pid()`);
    if (others.rowCount === 0) return;
    // A connection that has just been closed is listed for a moment longer.
    await client.query("SELECT pg_sleep(0.1)");
  }
  throw new SetupError(IN_USE);
}
