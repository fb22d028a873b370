// Reads that are kept for as long as the database says that they cannot have changed, whichever process writes to it.
// Callers share what they are given, and must not change it.
import { LRUCache } from "lru-cache";
import { type Campaign, engine } from "./client";

/** For what depends on the clock as well, such as the end of an absence. */
export const LONGEST_KEPT_MS = 10_000;
export const MOST_REMEMBERED = 2000;

type Key = readonly (string | number | boolean | null)[];

const memories = new WeakMap<object, LRUCache<string, { version: string; value: Promise<unknown> }>>();

/** Two moments are equal only if nothing at all was committed between them. */
export function currentMoment(): Promise<string> {
  return engine().moment();
}

export async function untilAnyWrite<T>(key: Key, read: () => Promise<T>): Promise<T> {
  return remember(await currentMoment(), key, read);
}

/** For what is written only under the campaign's lock. The answer is at least as new as the campaign's row. */
export function untilCampaignWrite<T>({ id, version }: Campaign, key: Key, read: () => Promise<T>): Promise<T> {
  return remember(String(version), [id, ...key], read);
}

/** The same for who is at the table, which no post or roll changes. */
export function untilTableChanges<T>({ id, version, moves }: Campaign, key: Key, read: () => Promise<T>): Promise<T> {
  return remember(String(version - moves), [id, ...key], read);
}

function remember<T>(version: string, key: Key, read: () => Promise<T>): Promise<T> {
  const memory = memories.get(engine()) ?? new LRUCache({ max: MOST_REMEMBERED, ttl: LONGEST_KEPT_MS });
  memories.set(engine(), memory);
  const name = JSON.stringify(key);
  const kept = memory.get(name);
  if (kept?.version === version) return kept.value as Promise<T>;
  const value = read();
  memory.set(name, { version, value });
  value.catch(() => memory.peek(name)?.value === value && memory.delete(name));
  return value;
}
