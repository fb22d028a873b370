// Each process counts in memory, and adds to the database's count at every tenth of a limit, learning the others' as it
// does. So real play writes nothing here, and each further process lets in at most a tenth too many.
import { LRUCache } from "lru-cache";
import { MINUTE_MS } from "@/lib/durations";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { writeSite } from "@/lib/server/db/client";
import type { Caller } from "./caller";
import { refuseRate, TRAFFIC_RATES } from "./rates";
import { settings } from "./settings";
import { addToCount } from "./throttle";

export type Traffic = keyof typeof TRAFFIC_RATES;

interface Tally {
  /** All that this process knows of. */
  count: number;
  unshared: number;
  resetAt: number;
}

const BATCHES = 10;

// Shared by every bundle in the process.
const shared = globalThis as { bitacoraTraffic?: LRUCache<string, Tally> };
const tallies = (shared.bitacoraTraffic ??= new LRUCache({ max: 50_000 }));

export async function countTraffic(kind: Traffic, subject: string): Promise<void> {
  if (!settings().rateLimits) return;
  const rate = TRAFFIC_RATES[kind];
  const tally = currentTally(`${kind} ${subject}`, rate.minutes);
  if (tally.count >= rate.limit) refuseRate(rate, tally.resetAt);
  tally.count++;
  if (++tally.unshared < rate.limit / BATCHES) return;

  const batch = tally.unshared;
  tally.unshared = 0;
  // A database that cannot be written, on a full disk say, must not stop anyone reading.
  const total = await writeSite((tx) => addToCount(tx, [kind, subject], batch, tally.resetAt)).catch(() => null);
  if (!total) return;
  tally.count = Math.max(tally.count, total.count + tally.unshared);
  tally.resetAt = total.resetAt.getTime();
  if (total.count > rate.limit) refuseRate(rate, tally.resetAt);
}

/** A post, a roll or any other change, by a form or through the API. */
export function countWrite(viewer: Viewer, caller: Caller): Promise<void> {
  return countTraffic("write", viewer?.id ?? caller.address);
}

function currentTally(key: string, minutes: number): Tally {
  const now = Date.now();
  const kept = tallies.get(key);
  if (kept && kept.resetAt > now) return kept;
  const fresh = { count: 0, unshared: 0, resetAt: now + minutes * MINUTE_MS };
  tallies.set(key, fresh);
  return fresh;
}
