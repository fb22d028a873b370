import { foldName } from "@/lib/text";
import type { Row, Values } from "./field";

const SLUG_LENGTH = 32;

export function isId(value: unknown): value is string {
  return typeof value === "string" && /^[\w-]{1,64}$/.test(value);
}

/**
 * A row keeps the id that it came with. A new one is named after its first text and not its place, so that it never
 * inherits the events of a different row that was removed.
 */
export function withRowIds(rows: readonly { id: unknown; values: Values }[]): Row[] {
  const given = rows.map(({ id }) => id);
  const taken = new Set(given);
  return rows.map(({ id, values }, index) => {
    if (isId(id) && given.indexOf(id) === index) return { ...values, id };
    const slug = slugOf(values);
    let fresh = slug;
    for (let copy = 2; taken.has(fresh); copy++) fresh = `${slug}-${copy}`;
    taken.add(fresh);
    return { ...values, id: fresh };
  });
}

function slugOf(values: Values): string {
  const name = Object.values(values).find((value) => typeof value === "string") ?? "";
  const parts = foldName(name).match(/[a-z0-9]+/g) ?? ["row"];
  return parts.join("-").slice(0, SLUG_LENGTH);
}
