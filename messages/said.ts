import type { Phrase } from "@/lib/rules/phrase";
import { say, type T } from "./translate";

/** A view with each of its phrases turned into text, so that whoever gets it needs no messages. */
export type Said<View> = View extends Phrase
  ? keyof View extends "key" | "values" | "text" | "figure"
    ? string
    : SaidFields<View>
  : View extends Date
    ? View
    : View extends object
      ? SaidFields<View>
      : View;

type SaidFields<View> = { [Key in keyof View]: Said<View[Key]> };

export function said<View>(view: View, t: T): Said<View> {
  return sayWithin(view, t) as Said<View>;
}

function sayWithin(value: unknown, t: T): unknown {
  if (typeof value !== "object" || value === null || value instanceof Date) return value;
  if (Array.isArray(value)) return value.map((item) => sayWithin(item, t));
  if (isPhrase(value)) return say(value, t);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, sayWithin(item, t)]));
}

function isPhrase(value: object): value is Phrase {
  const has = (...allowed: string[]): boolean => Object.keys(value).every((key) => allowed.includes(key));
  return (
    ("key" in value && has("key", "values")) ||
    ("text" in value && typeof value.text === "string" && has("text", "figure"))
  );
}
