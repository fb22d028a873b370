import { engine, type Reader } from "./client";

// While a snapshot is open the database cannot tidy up after writes, so a reader that stalls loses it in the end.
const LONGEST_MS = 60 * 60_000;

/** Runs a generator on the database as it stood at its first query, on a connection of its own. Writes go on. */
export async function* fromSnapshot<T>(read: (reader: Reader) => AsyncIterable<T>): AsyncGenerator<T> {
  let release = (): void => undefined;
  let transaction: Promise<unknown> | undefined;
  try {
    const reader = await new Promise<Reader>((resolve, reject) => {
      const hold = (tx: Reader): Promise<void> =>
        new Promise((end) => {
          release = end;
          resolve(tx);
        });
      transaction = engine().snapshot(hold, LONGEST_MS).catch(reject);
    });
    yield* read(reader);
  } finally {
    release();
    await transaction;
  }
}
