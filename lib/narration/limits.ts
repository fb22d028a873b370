import { invalid } from "@/lib/refusal";
import { normalise } from "./normalise";
import { hasPrivateMarkup } from "./private-markup";
import { MAX_NESTING, MAX_TEXT_LENGTH } from "./style";

/** No character takes more UTF-16 units than this, even decomposed. */
const MAX_UNITS_PER_CHARACTER = 6;

/** Returns the text as the parsers expect it, or refuses it. */
export function admitText(typed: string): string {
  if (typed.length > MAX_TEXT_LENGTH * MAX_UNITS_PER_CHARACTER) refuseLength();
  const text = normalise(typed);
  if (text.length > MAX_TEXT_LENGTH && Array.from(text).length > MAX_TEXT_LENGTH) refuseLength();
  if (hasPrivateMarkup(text)) invalid("privateMarkup");
  return text;
}

export function checkNesting(depth: number): void {
  if (depth > MAX_NESTING) invalid("textTooDeep", undefined, { limit: MAX_NESTING });
}

function refuseLength(): never {
  invalid("textTooLong", undefined, { limit: MAX_TEXT_LENGTH });
}
