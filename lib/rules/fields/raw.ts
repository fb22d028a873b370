// The shapes that forms, scripts and hand-edited files give to the same data.
import { invalid } from "@/lib/refusal";
import { foldName } from "@/lib/text";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === "string" && foldName(value) === "");
}

/** An object's member in any letter case. A form's dotted names (`weapons.0.name`) count as nested members. */
export function memberOf(record: Record<string, unknown>, name: string): unknown {
  if (Object.hasOwn(record, name)) return record[name];
  const wanted = foldName(name);
  const members = Object.entries(record);
  const match = members.find(([key]) => foldName(key) === wanted);
  if (match) return match[1];
  const nested = members.filter(([key]) => foldName(key).startsWith(`${wanted}.`));
  if (nested.length === 0) return undefined;
  return Object.fromEntries(nested.map(([key, value]) => [key.slice(key.indexOf(".") + 1), value]));
}

/** An array, or a form's members numbered from 0. */
export function itemsOf(raw: unknown, limit: number, path: string): unknown[] {
  if (isBlank(raw)) return [];
  const checkCount = (count: number): void => {
    if (count > limit) invalid("tooManyItems", path, { limit });
  };
  if (Array.isArray(raw)) {
    checkCount(raw.length);
    return raw;
  }
  if (!isRecord(raw)) invalid("invalidValue", path);
  const places = [...new Set(Object.keys(raw).map((key) => key.split(".")[0] ?? ""))];
  if (!places.every((place) => /^\d+$/.test(place))) invalid("invalidValue", path);
  checkCount(places.length);
  return places.sort((a, b) => Number(a) - Number(b)).map((place) => memberOf(raw, place));
}
