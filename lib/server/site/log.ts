import { LRUCache } from "lru-cache";
import { pino } from "pino";
import { Refusal } from "@/lib/refusal";
import { factsOf } from "./error-facts";
import { type Outage, outageOf, suspected } from "./outage";

const REPEAT_AFTER_MS = 60_000;

const ADVICE: Record<Outage, string> = {
  diskFull: "The disk is full or cannot be written. Free some space, and writing resumes by itself.",
  databaseDown: "The database does not answer. The site resumes by itself when it does.",
};

/** One line of JSON for each event, on standard error. Give it fixed sentences, numbers and codes, and nothing typed. */
export const log = pino(
  {
    base: { pid: process.pid },
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
  },
  process.stderr,
);

const justLogged = new LRUCache<string, true>({ max: 100, ttl: REPEAT_AFTER_MS });

/** `event` is a fixed sentence. An outage fails the same work over and over, so repeats are logged once a minute. */
export function logFailure(event: string, error: unknown): void {
  const [cause, facts] = [outageOf(error), factsOf(error)];
  if (cause) suspected.add(cause);
  const failure = JSON.stringify([event, cause ?? facts]);
  if (justLogged.has(failure)) return;
  justLogged.set(failure, true);
  log.error({ cause, advice: cause && ADVICE[cause], error: facts }, event);
}

/** What to tell whoever asked for work that threw. Anything but a refusal is logged. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  logFailure("A request failed", error);
  const outage = outageOf(error);
  return outage ? new Refusal("unavailable", outage) : new Refusal("failed", "unexpected");
}
