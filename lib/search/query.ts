import { normalise } from "@/lib/narration/normalise";
import { wordsOf } from "./words";

const MOST_WORDS = 50;
const PART = /["“«„]([^"“”»]*)["“”»]|[^\s"“«„,;()]+/g;

/** Words that must come together and in order. */
export interface Phrase {
  words: string[];
  /** Its last word may go on. */
  prefix: boolean;
}

/** Any text is a query: quotes make a phrase, a final * a prefix, and other signs only part words. */
export function readQuery(text: string): Phrase[] {
  const phrases: Phrase[] = [];
  let room = MOST_WORDS;
  for (const [whole, quoted] of normalise(text).matchAll(PART)) {
    const part = quoted ?? whole;
    const words = wordsOf(part).slice(0, room);
    const last = words.at(-1);
    room -= words.length;
    // Stars on both sides are the markup of a pasted text.
    const prefix = last !== undefined && part[last.end] === "*" && !part.startsWith("*");
    if (last) phrases.push({ words: words.map(({ folded }) => folded), prefix });
  }
  return phrases;
}
