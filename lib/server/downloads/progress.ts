import { z } from "zod";
import { HOUR_MS } from "@/lib/durations";
import { db, writeSite } from "@/lib/server/db/client";
import { logFailure } from "@/lib/server/site/log";

const SAVE_EVERY_MS = 500;
const KEEP_MS = HOUR_MS;
const FAILED = -1;

export const progressInput = z.object({
  progress: z
    .string()
    .regex(/^[\w-]{16,64}$/)
    .optional()
    .describe("A random key of your own, 16 to 64 letters or digits, under which to follow the work"),
});

export interface ProgressView {
  state: "waiting" | "working" | "done" | "failed";
  percent: number;
}

export interface ProgressTracker {
  advance(units: number): void;
  end(whole: boolean): Promise<void>;
}

/** Kept in the database, since another process may be the one that is asked. */
export async function startProgress(key: string, units: number): Promise<ProgressTracker> {
  // The last unit is the end itself, so that nothing looks finished before it is.
  const total = units + 1;
  const save = (done: number): Promise<unknown> => {
    const row = { done, total, expiresAt: new Date(Date.now() + KEEP_MS) };
    return writeSite(async (tx) => {
      await tx.progress.deleteMany({ where: { expiresAt: { lt: new Date() } } });
      await tx.progress.upsert({ where: { key }, create: { key, ...row }, update: row });
    }).catch((error: unknown) => logFailure("A download's progress was not saved", error));
  };

  let done = 0;
  let saving = save(done);
  let savedAt = Date.now();
  await saving;
  return {
    advance(more) {
      done = Math.min(done + more, units);
      if (Date.now() - savedAt < SAVE_EVERY_MS) return;
      savedAt = Date.now();
      saving = saving.then(() => save(done));
    },
    async end(whole) {
      await saving;
      await save(whole ? total : FAILED);
    },
  };
}

/** The key is all that it takes to ask, and a percentage all that is told. */
export async function progressOf(key: string): Promise<ProgressView> {
  const row = await db().progress.findUnique({ where: { key } });
  if (!row) return { state: "waiting", percent: 0 };
  if (row.done === FAILED) return { state: "failed", percent: 0 };
  return { state: row.done === row.total ? "done" : "working", percent: Math.floor((100 * row.done) / row.total) };
}
