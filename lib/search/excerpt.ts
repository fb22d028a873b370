import type { Phrase } from "./query";
import { type Word, wordsOf } from "./words";

const WORDS_BEFORE = 10;
const WORDS_SHOWN = 40;
const LONGEST = 600;

/** Plain text, in pieces. */
export type Excerpt = { text: string; match: boolean }[];

/** The part of a text around its first match. Matches are looked for in `searched`, which is as long as the text. */
export function excerptOf(text: string, phrases: Phrase[], searched = text): Excerpt {
  const words = wordsOf(text);
  const matches = matchesIn(searched === text ? words : wordsOf(searched), phrases);
  const at = matches[0]?.start ?? 0;
  const first = Math.max(0, words.findIndex(({ end }) => end > at) - WORDS_BEFORE);
  const start = Math.max(first === 0 ? 0 : (words[first]?.start ?? 0), at - LONGEST / 2);
  const isCut = first + WORDS_SHOWN < words.length;
  const end = Math.min((isCut && words[first + WORDS_SHOWN - 1]?.end) || text.trimEnd().length, start + LONGEST);

  const excerpt: Excerpt = start > 0 ? [{ text: "… ", match: false }] : [];
  let place = start;
  function upTo(next: number, match: boolean): void {
    const piece = text.slice(place, Math.min(next, end));
    if (piece) excerpt.push({ text: piece.replace(/\s+/g, " ").toWellFormed(), match });
    place = Math.max(place, next);
  }
  for (const match of matches) {
    upTo(match.start, false);
    upTo(match.end, true);
  }
  upTo(end, false);
  return end < text.trimEnd().length ? [...excerpt, { text: " …", match: false }] : excerpt;
}

/** The first match, and those near enough to be shown with it. */
function matchesIn(words: Word[], phrases: Phrase[]): { start: number; end: number }[] {
  const matches: { start: number; end: number }[] = [];
  for (const [index, { start }] of words.entries()) {
    if (start > (matches[0]?.start ?? Infinity) + LONGEST) break;
    for (const phrase of phrases) {
      const last = fits(phrase, words, index) && words[index + phrase.words.length - 1];
      if (last) matches.push({ start, end: last.end });
    }
  }
  return matches;
}

function fits({ words: wanted, prefix }: Phrase, words: Word[], index: number): boolean {
  return wanted.every((word, offset) => {
    const found = words[index + offset]?.folded;
    return prefix && offset === wanted.length - 1 ? found?.startsWith(word) : found === word;
  });
}
