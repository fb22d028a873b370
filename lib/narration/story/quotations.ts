import type { Span } from "../inline/cells";
import { findAll } from "../inline/patterns";

export interface Quotation extends Span {
  /** The text between the quotation marks. */
  inside: string;
}

/** A straight quote right after a word is an inch sign or a stray closing quote. */
const OPENING = /(?<![\p{L}\p{N}])"|[“«]|<</gu;
/** In order of preference: autocorrect often curls only one of a pair. */
const CLOSINGS: Record<string, string[]> = { '"': ['"', "”"], "“": ["”", '"'], "«": ["»"], "<<": [">>"] };

/** The outermost quotations of a line, marks included. */
export function findQuotations(syntax: string): Quotation[] {
  const openings = findAll(OPENING, syntax);
  if (openings.length === 0) return [];
  const quotations: Quotation[] = [];
  const exhausted = new Set<string>();
  let position = 0;

  for (const { 0: opening, index: start } of openings) {
    if (start < position) continue;
    for (const closing of CLOSINGS[opening] ?? []) {
      const found = exhausted.has(closing) ? -1 : syntax.indexOf(closing, start + opening.length);
      if (found < 0) {
        exhausted.add(closing);
        continue;
      }
      position = found + closing.length;
      quotations.push({ start, end: position, inside: syntax.slice(start + opening.length, found) });
      break;
    }
  }
  return quotations;
}
