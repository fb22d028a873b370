import { Refusal } from "@/lib/refusal";
import { writeSite } from "@/lib/server/db/client";
import { digest } from "./random";
import { settings } from "./settings";

const MINUTE = 60_000;

const LIMITS = {
  // The tight limit is for one address, so that a stranger's guesses do not lock the owner out.
  passwordFromAddress: { attempts: 10, minutes: 15 },
  password: { attempts: 100, minutes: 60 },
  signInAddress: { attempts: 200, minutes: 15 },
  signUpAddress: { attempts: 100, minutes: 60 },
  mailFromAddress: { attempts: 30, minutes: 60 },
  mailToRecipient: { attempts: 5, minutes: 60 },
  importArchive: { attempts: 20, minutes: 60 },
  exportArchive: { attempts: 60, minutes: 60 },
};

export type Attempt = [limit: keyof typeof LIMITS, ...subject: string[]];

/** Counts before the work is done, so that attempts sent together cannot slip past the limit. */
export async function countAttempts(...attempts: Attempt[]): Promise<void> {
  if (!settings().rateLimits) return;
  const now = Date.now();
  await writeSite(async (tx) => {
    await tx.throttle.deleteMany({ where: { resetAt: { lte: new Date(now) } } });
    for (const attempt of attempts) {
      const limit = LIMITS[attempt[0]];
      const key = digest(attempt);
      const { count, resetAt } = await tx.throttle.upsert({
        where: { key },
        create: { key, count: 1, resetAt: new Date(now + limit.minutes * MINUTE) },
        update: { count: { increment: 1 } },
      });
      if (count > limit.attempts) {
        throw new Refusal("tooMany", "tooManyAttempts", { minutes: Math.ceil((resetAt.getTime() - now) / MINUTE) });
      }
    }
  });
}

export async function forgetAttempts(...attempts: Attempt[]): Promise<void> {
  await writeSite((tx) => tx.throttle.deleteMany({ where: { key: { in: attempts.map(digest) } } }));
}
