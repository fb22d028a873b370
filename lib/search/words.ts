import { foldName } from "@/lib/text";

const LONGEST_WORD = 64;
// Scripts written without spaces, and emoji, are taken a sign at a time.
const SIGN = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{Extended_Pictographic}]`;
const LETTER = String.raw`(?!${SIGN})[\p{L}\p{N}]`;
const WORD = new RegExp(String.raw`${SIGN}\p{M}*|${LETTER}(?:${LETTER}|[\p{M}\u00AD\u2060\p{Join_Control}])*`, "gu");
const PLAIN = /^[a-z0-9]+$/i;
// Letters with a stroke, and ligatures, which Unicode does not take apart.
const WHOLE_LETTERS: Record<string, string> = { ø: "o", ł: "l", đ: "d", æ: "ae", œ: "oe", ß: "ss", ς: "σ", ı: "i" };
const WHOLE_LETTER = new RegExp(`[${Object.keys(WHOLE_LETTERS).join("")}]`, "g");
const NO_LETTER = /[^\p{L}\p{N}\p{M}\p{Extended_Pictographic}]/gu;

export interface Word {
  /** Without case or accents. */
  folded: string;
  start: number;
  end: number;
}

/** The one reading of a text as words, for the index, for queries and for excerpts. */
export function wordsOf(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
    folded: fold(word).slice(0, LONGEST_WORD).toWellFormed(),
    start: index,
    end: index + word.length,
  })).filter(({ folded }) => folded !== "");
}

function fold(word: string): string {
  if (PLAIN.test(word)) return word.toLowerCase();
  return foldName(word)
    .replace(WHOLE_LETTER, (letter) => WHOLE_LETTERS[letter] ?? letter)
    .replace(NO_LETTER, "");
}
