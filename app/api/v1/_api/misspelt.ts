import { diffChars } from "diff";
import { invalid } from "@/lib/refusal";
import { isRecord } from "@/lib/rules/fields/raw";

/** A changed letter counts as two. */
const MOST_EDITS = 2;
const LONGEST_NAME = 40;
const MOST_FIELDS = 100;

/**
 * Unknown fields are ignored, so that a script can send back what it was given. But one that was meant for a field
 * which is missing must not be: without its "Hidden" or its "audiance", a roll would be public.
 */
export function refuseMisspelt(known: string[], input: unknown): void {
  if (!isRecord(input)) return;
  const absent = known.filter((name) => !Object.hasOwn(input, name));
  const unknown = Object.keys(input).filter((name) => name.length <= LONGEST_NAME && !known.includes(name));
  for (const name of unknown.slice(0, MOST_FIELDS)) {
    const meant = absent.find((one) => resembles(name, one));
    if (meant) invalid("misspeltField", name, { meant });
  }
}

function resembles(name: string, known: string): boolean {
  const maxEditLength = Math.min(MOST_EDITS, Math.floor(known.length / 2));
  return diffChars(lettersOf(name), lettersOf(known), { maxEditLength }) !== undefined;
}

function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}
