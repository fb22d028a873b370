import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import Database from "better-sqlite3";
import { CLIENT_OPTIONS, type Engine } from "../engine";
import { PrismaClient } from "../generated/client";
import { reuseStatements } from "./statements";

const BUSY_TIMEOUT_MS = 10_000;
// For each connection. A reader's is emptied by every write, and the system has the file in its own cache.
const CACHE_KB = 2000;
// SQLite's own limit, and PostgreSQL's. Prisma assumes 999, and fails a longer list of ids that is ordered or counted.
const MOST_PARAMETERS = 32_766;

class DurableSqlite extends PrismaBetterSqlite3 {
  override async connect(): ReturnType<PrismaBetterSqlite3["connect"]> {
    const connection = await super.connect();
    await connection.executeScript(
      `PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -${CACHE_KB};`,
    );
    reuseStatements((connection as unknown as { client: Database.Database }).client);
    return Object.assign(connection, {
      getConnectionInfo: () => ({ maxBindValues: MOST_PARAMETERS, supportsRelationJoins: false }),
    });
  }
}

export function openSqlite(file: string): Engine {
  const open = (readonly: boolean): PrismaClient =>
    new PrismaClient({
      ...CLIENT_OPTIONS,
      adapter: new DurableSqlite({ url: file, readonly, fileMustExist: true, timeout: BUSY_TIMEOUT_MS }),
    });
  // The adapter has one connection, so a stray write would join, and be rolled back with, whichever transaction is
  // open. Hence a read-only client, and a writer that is reached through transactions alone.
  const [reader, writer] = [open(true), open(false)];
  const watcher = new Database(file, { readonly: true, fileMustExist: true, timeout: BUSY_TIMEOUT_MS });
  const dataVersion = watcher.prepare("PRAGMA data_version").pluck();
  return {
    reader,
    writer,
    // Any write takes the file's one lock, and a campaign's transaction goes on to raise its version.
    async lock(tx, campaignId) {
      if (campaignId !== undefined) return;
      await tx.site.upsert({ where: { id: 1 }, create: { id: 1 }, update: { version: { increment: 1 } } });
    },
    // The versions say it.
    announce: () => Promise.resolve(),
    moment: async () => String(dataVersion.get()),
    async snapshot(work, timeout) {
      const client = open(true);
      await client.$transaction(work, { maxWait: timeout, timeout }).finally(() => client.$disconnect());
    },
    async close() {
      watcher.close();
      await reader.$disconnect();
      await writer.$disconnect();
    },
  };
}
