import { diffArrays, diffChars } from "diff";
import { wordsOf } from "@/lib/search/words";

const MAX_WORD_EDITS = 100;
const SLIP_LETTERS = 3;
/** No run of mended words is this long, and comparing letters is slow. */
const MAX_SLIP_LENGTH = 4000;
// Short enough to pass for a slip, and they turn a sentence round. The "t" is that of "can't".
const NEGATIONS = new Set(["no", "ni", "sin", "not", "nor", "t"]);
// Those that a writer drops or doubles without noticing.
const LITTLE_WORDS = new Set(
  "a an the of to in on at is it and el la los las lo le se un una de del al en y que".split(" "),
);
// First letters that are spelt one for another, since they sound alike.
const ALIKE_OPENINGS = [/^[bv]/, /^[gj]/, /^[ckq]/, /^[csz]/, /^(y|ll)/];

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
  if (before === "" || after === "") return [...removed, ...added].every((word) => LITTLE_WORDS.has(word));
  if (removed.length !== added.length) return isRespelling(before, after);
  return removed.every((word, index) => isRespelling(word, added[index] ?? ""));
}

/** A slip seldom touches how a word begins, and that is often all that tells "east" from "west". */
function isRespelling(before: string, after: string): boolean {
  if (!diffChars(before, after, { maxEditLength: SLIP_LETTERS })) return false;
  const swapped = before[0] === after[1] && before[1] === after[0];
  const droppedH = before === `h${after}` || after === `h${before}`;
  return (
    before[0] === after[0] ||
    swapped ||
    droppedH ||
    ALIKE_OPENINGS.some((sound) => sound.test(before) && sound.test(after))
  );
}
