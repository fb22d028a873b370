import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { databaseFile, type Reader } from "./client";
import { PrismaClient } from "./generated/client";

// While a snapshot is open the write-ahead log can only grow, so a reader that stalls loses it in the end.
const LONGEST_MS = 60 * 60_000;

/** Runs a generator on the database as it stood at its first query, on a connection of its own. Writes go on. */
export async function* fromSnapshot<T>(read: (reader: Reader) => AsyncIterable<T>): AsyncGenerator<T> {
  const adapter = new PrismaBetterSqlite3({ url: databaseFile(), readonly: true, fileMustExist: true });
  const client = new PrismaClient({ adapter });
  let release = (): void => undefined;
  let transaction: Promise<unknown> | undefined;
  try {
    const reader = await new Promise<Reader>((resolve, reject) => {
      const hold = (tx: Reader): Promise<void> =>
        new Promise((end) => {
          release = end;
          resolve(tx);
        });
      transaction = client.$transaction(hold, { maxWait: LONGEST_MS, timeout: LONGEST_MS }).catch(reject);
    });
    yield* read(reader);
  } finally {
    release();
    await transaction;
    await client.$disconnect();
  }
}
