import { diffArrays, diffChars } from "diff";
import { wordsOf } from "./words";

const MAX_WORD_EDITS = 100;
const SLIP_LETTERS = 3;
/** No run of mended words is this long, and comparing letters is slow. */
const MAX_SLIP_LENGTH = 4000;
// Short enough to pass for a slip, and they turn a sentence round. The "t" is that of "can't".
const NEGATIONS = new Set(["no", "ni", "sin", "not", "nor", "t"]);

interface Change {
  removed: string[];
  added: string[];
}

/** Whether an edit did more than mend spelling, accents, punctuation or markup. */
export function changesMeaning(before: string, after: string): boolean {
  const folded = (text: string): string[] => wordsOf(text).map((word) => word.folded);
  const pieces = diffArrays(folded(before), folded(after), { maxEditLength: MAX_WORD_EDITS });
  if (!pieces) return true;
  let change: Change = { removed: [], added: [] };
  for (const { added, removed, value } of pieces) {
    if (added || removed) change[added ? "added" : "removed"].push(...value);
    else if (isSlip(change)) change = { removed: [], added: [] };
    else return true;
  }
  return !isSlip(change);
}

function isSlip({ removed, added }: Change): boolean {
  const [before, after] = [removed.join(""), added.join("")];
  if (before === after) return true;
  if (Math.max(before.length, after.length) > MAX_SLIP_LENGTH) return false;
  if ([...removed, ...added].some((word) => NEGATIONS.has(word) || /\p{N}/u.test(word))) return false;
  const mendedWords = Math.max(1, Math.min(removed.length, added.length));
  return diffChars(before, after, { maxEditLength: SLIP_LETTERS * mendedWords }) !== undefined;
}
