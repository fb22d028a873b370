import { setTimeout } from "node:timers/promises";
import { logFailure } from "./log";

/** Work that the server does unasked. Several processes may run one at once, so it must claim what it takes on. */
export interface Chore {
  everySeconds: number;
  run(): Promise<void>;
}

/** Runs each chore now, and again a while after it ends. Stopping waits for those under way. */
export function startChores(chores: Chore[]): () => Promise<void> {
  const stopping = new AbortController();
  const loops = chores.map(async ({ everySeconds, run }) => {
    while (!stopping.signal.aborted) {
      await run().catch((error: unknown) => logFailure("A chore failed", error));
      await setTimeout(everySeconds * 1000, null, { signal: stopping.signal }).catch(() => null);
    }
  });
  return async () => {
    stopping.abort();
    await Promise.all(loops);
  };
}
