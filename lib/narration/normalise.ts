const LINE_ENDING = /\r\n?|[\u2028\u2029]/g;
const NON_BREAKING_SPACE = /[\u00a0\u2007\u202f]/g;
/** Composing sorts each run of accents in quadratic time, and no language piles up this many. */
const PILE_OF_ACCENTS = /(\p{M}{30,})/u;

/** Removes the differences that keyboards and word processors add and that no reader can see. */
export function normalise(text: string): string {
  return text
    .replaceAll("\ufeff", "")
    .replaceAll("\0", "\ufffd")
    .replace(LINE_ENDING, "\n")
    .replace(NON_BREAKING_SPACE, " ")
    .split(PILE_OF_ACCENTS)
    .map((piece, index) => (index % 2 === 0 ? piece.normalize("NFC") : piece))
    .join("");
}
