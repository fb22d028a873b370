import { NODE, type Span } from "../inline/cells";
import { findAll } from "../inline/patterns";

/** Bracketed words that are a tag if they stand in the right place. */
export interface Bracketed extends Span {
  /** In parentheses, which also hold ordinary asides. */
  round: boolean;
}

const MAX_TAG_LENGTH = 40;
const WORDS = String.raw`[^[\]{}${NODE}]{1,${MAX_TAG_LENGTH}}`;
const WORDS_IN_PARENTHESES = String.raw`[^[\]{}()${NODE}]{1,${MAX_TAG_LENGTH}}`;
const BRACKETED = new RegExp(String.raw`\[${WORDS}\]|\{${WORDS}\}|\(${WORDS_IN_PARENTHESES}\)`, "g");
/** A mark that was never closed, or nothing but punctuation, as in `[…]`. */
const NEVER_A_TAG = /^(?:\[\/?[bi]\]|[\s\p{P}]*)$/iu;

export function findBracketed(syntax: string): Bracketed[] {
  const found: Bracketed[] = [];
  for (const { 0: text, index: start } of findAll(BRACKETED, syntax)) {
    if (!NEVER_A_TAG.test(text)) found.push({ start, end: start + text.length, round: text.startsWith("(") });
  }
  return found;
}
