// The two ends of a move from SQLite to PostgreSQL.
import { isDeepStrictEqual } from "node:util";
import Database from "better-sqlite3";
import type { Client } from "pg";
import { SetupError } from "@/lib/server/site/settings";
import { copyToPostgres } from "./copy-tables";
import { existingDatabaseFile, holdsSite } from "./existing-site";
import { describeDatabase, inTransaction } from "./postgres/connect";
import { migratePostgres } from "./postgres/migrate";
import { holdSqlite, refuseIfShared } from "./sole-use";

const BATCH = 500;

/** Keeps everything else out of the site until the work ends. `copyTo` writes it to a new file. */
export async function withStoppedSite<T>(work: (copyTo: (file: string) => void) => Promise<T>): Promise<T> {
  const held = holdSqlite(existingDatabaseFile());
  return work((file) => held.prepare("VACUUM INTO ?").run(file)).finally(() => held.close());
}

/** All or nothing. `prepare` gives a migrated file, once the database is known to be empty. Returns the tables' sizes. */
export function fillPostgres(
  url: string,
  migrationsFolder: string,
  prepare: () => Promise<string>,
): Promise<Record<string, number>> {
  return inTransaction(url, async (client) => {
    await refuseIfShared(client);
    if (!(await isEmpty(client))) throw new SetupError(`${describeDatabase(url)} is not empty. Give a new one.`);
    await migratePostgres(client, migrationsFolder);
    const file = await prepare();
    const counts = await copyToPostgres(file, client);
    if (!(await holdsSameLedgers(client, file))) {
      throw new SetupError("The ledgers did not arrive as they left, so nothing was moved.");
    }
    await client.query(`ANALYZE "${Object.keys(counts).join('", "')}"`);
    // A server that started meanwhile has used the empty site.
    await refuseIfShared(client);
    return counts;
  });
}

/** A site that was only started, and has no account, counts as empty. */
async function isEmpty(client: Client): Promise<boolean> {
  const anything = (await holdsSite(client)) ? '"Account"' : "pg_tables WHERE schemaname = 'public'";
  return (await client.query(`SELECT FROM ${anything} LIMIT 1`)).rowCount === 0;
}

async function holdsSameLedgers(client: Client, file: string): Promise<boolean> {
  const source = new Database(file, { readonly: true });
  const ledgers = `
    SELECT "campaignId", "seq", "hash", "entry" FROM "LedgerEntry"
    UNION ALL SELECT "campaignId", -1, "vrfSecret", "signingSecret" FROM "LedgerKeys" ORDER BY 1, 2`;
  const sent = source.prepare(ledgers).iterate();
  try {
    await client.query(`DECLARE "ledgers" CURSOR FOR ${ledgers}`);
    for (let more = true; more;) {
      const { rows } = await client.query(`FETCH ${BATCH} FROM "ledgers"`);
      if (!rows.every((row) => isDeepStrictEqual(row, sent.next().value))) return false;
      more = rows.length === BATCH;
    }
    return sent.next().done === true;
  } finally {
    sent.return?.();
    source.close();
  }
}
