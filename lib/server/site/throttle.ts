import { MINUTE_MS } from "@/lib/durations";
import { type Throttle, type Transaction, writeSite } from "@/lib/server/db/client";
import { digest } from "./random";
import { ATTEMPT_RATES, refuseRate } from "./rates";
import { settings } from "./settings";

export type Attempt = [limit: keyof typeof ATTEMPT_RATES, ...subject: string[]];

/** Counts before the work is done, so that attempts sent together cannot slip past the limit. */
export async function countAttempts(...attempts: Attempt[]): Promise<void> {
  if (!settings().rateLimits) return;
  await writeSite(async (tx) => {
    for (const attempt of attempts) {
      const rate = ATTEMPT_RATES[attempt[0]];
      const { count, resetAt } = await addToCount(tx, attempt, 1, Date.now() + rate.minutes * MINUTE_MS);
      if (count > rate.limit) refuseRate(rate, resetAt.getTime());
    }
  });
}

export async function forgetAttempts(...attempts: Attempt[]): Promise<void> {
  await writeSite((tx) => tx.throttle.deleteMany({ where: { key: { in: attempts.map(digest) } } }));
}

/** `resetAt` is used only if this starts the count. */
export async function addToCount(tx: Transaction, what: string[], count: number, resetAt: number): Promise<Throttle> {
  const key = digest(what);
  await tx.throttle.deleteMany({ where: { resetAt: { lte: new Date() } } });
  return tx.throttle.upsert({
    where: { key },
    create: { key, count, resetAt: new Date(resetAt) },
    update: { count: { increment: count } },
  });
}
