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

const lastLogged = new Map<string, number>();

/** `event` is a fixed sentence. An outage fails the same work over and over, so it is logged once a minute. */
export function logFailure(event: string, error: unknown): void {
  const outage = outageOf(error);
  if (!outage) return log.error({ error: factsOf(error) }, event);
  suspected.add(outage);
  if (Date.now() - (lastLogged.get(outage + event) ?? 0) < REPEAT_AFTER_MS) return;
  lastLogged.set(outage + event, Date.now());
  log.error({ cause: outage, advice: ADVICE[outage], error: factsOf(error) }, event);
}

/** What to tell whoever asked for work that threw. Anything but a refusal is logged. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  logFailure("A request failed", error);
  const outage = outageOf(error);
  return outage ? new Refusal("unavailable", outage) : new Refusal("failed", "unexpected");
}
