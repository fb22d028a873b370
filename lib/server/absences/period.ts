import { DAY_MS } from "@/lib/durations";
import type { Absence } from "@/lib/server/db/client";

/** An absence is over the moment that its time is up, whether or not that has been announced. */
export function isUnderWay(absence: Pick<Absence, "ended" | "until"> | null | undefined): boolean {
  return !!absence && !absence.ended && (absence.until === null || absence.until > new Date());
}

// People name the last day that they are away, as YYYY-MM-DD. What is stored is the moment when it ends, in UTC.

export function endOfDay(day: string): Date {
  return new Date(Date.parse(day) + DAY_MS);
}

export function lastDayBefore(end: Date): string {
  return new Date(end.getTime() - DAY_MS).toISOString().slice(0, "YYYY-MM-DD".length);
}
