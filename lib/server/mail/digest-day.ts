import { DAY_MS } from "@/lib/durations";

export const DIGEST_HOUR = 8;

/** Numbers the days of a zone, each beginning when its clocks first show the digest's hour. */
export function digestDay(moment: Date, timeZone: string): number {
  const parts = new Intl.DateTimeFormat("en", {
    timeZone,
    year: "numeric",
    month: "numeric",
    day: "numeric",
    hour: "numeric",
    hourCycle: "h23",
  }).formatToParts(moment);
  const part = (type: string): number => Number(parts.find((one) => one.type === type)?.value);
  return Math.floor(Date.UTC(part("year"), part("month") - 1, part("day"), part("hour") - DIGEST_HOUR) / DAY_MS);
}
