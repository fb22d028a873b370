import { type Span, spanOf } from "../inline/cells";
import { findAll } from "../inline/patterns";

export interface MarkPair {
  voice: "speech" | "whisper" | "thought";
  opening: Span;
  closing: Span;
}

/** A run of one mark character, and the characters on either side. The edge of the text counts as a new line. */
interface Run extends Span {
  length: number;
  before: string;
  after: string;
}

const isSpace = (character: string): boolean => /\s/.test(character);
const isDigit = (character: string): boolean => /\d/.test(character);
const isLetterOrDigit = (character: string): boolean => /[\p{L}\p{N}]/u.test(character);

/** Each kind of mark remembers one opening at most, so this is linear however many are never closed. */
export function pairMarks(syntax: string): MarkPair[] {
  if (!/[*_[]/.test(syntax)) return [];
  return [
    ...pairStars(runsOf(syntax, /\*+/g).filter(isStarMark)),
    ...pairUnderscores(runsOf(syntax, /_+/g).filter(isUnderscoreMark)),
    ...pairBracketed(syntax, /\[(\/?)b\]/gi, "speech"),
    ...pairBracketed(syntax, /\[(\/?)i\]/gi, "thought"),
  ];
}

function runsOf(syntax: string, pattern: RegExp): Run[] {
  return findAll(pattern, syntax).map((match) => {
    const { start, end } = spanOf(match);
    return { start, end, length: end - start, before: syntax[start - 1] ?? "\n", after: syntax[end] ?? "\n" };
  });
}

function isStarMark({ length, before, after }: Run): boolean {
  if (isDigit(before) && isDigit(after)) return false;
  if (length === 1) return !(isSpace(before) && isSpace(after));
  if (length === 3) return !(before === "\n" && after === "\n");
  // A longer run is one mark closing against the next, or else a bleeped word.
  return length === 2 || (length <= 6 && !isSpace(before) && !isSpace(after));
}

function isUnderscoreMark({ length, before, after }: Run): boolean {
  return length === 1 && !(isLetterOrDigit(before) && isLetterOrDigit(after));
}

function pairStars(runs: Run[]): MarkPair[] {
  const pairs: MarkPair[] = [];
  let speech: Span | undefined;
  let thought: Span | undefined;
  let whisper: Span | undefined;

  runs.forEach((run, index) => {
    let start = run.start;
    const left = (): number => run.end - start;
    const take = (length: number): Span => ({ start, end: (start += length) });
    // The first mark of a line begins something new; the one left open above was a slip.
    const beginsLine = run.before === "\n" && !isSpace(run.after);

    if (whisper) {
      pairs.push({ voice: "whisper", opening: whisper, closing: take(3) });
      whisper = undefined;
    } else if (!beginsLine && !(run.length === 3 && isSpace(run.before) && closesWhisper(runs[index + 1]))) {
      if (speech && left() >= 2) {
        pairs.push({ voice: "speech", opening: speech, closing: take(2) });
        speech = undefined;
      }
      if (thought && left() !== 0 && left() !== 2 && !isSpace(run.before)) {
        pairs.push({ voice: "thought", opening: thought, closing: take(1) });
        thought = undefined;
      }
    }

    if (left() > 3) return;
    if (left() === 3 && closesWhisper(runs[index + 1])) whisper = take(3);
    if (left() >= 2) speech = take(2);
    if (left() === 1 && !isSpace(run.after)) thought = take(1);
  });
  return pairs;
}

function closesWhisper(run: Run | undefined): boolean {
  return run !== undefined && run.length >= 3;
}

function pairUnderscores(runs: Run[]): MarkPair[] {
  const pairs: MarkPair[] = [];
  let opening: Span | undefined;
  for (const run of runs) {
    if (opening && !isSpace(run.before)) {
      pairs.push({ voice: "thought", opening, closing: run });
      opening = undefined;
    } else if (!isSpace(run.after)) {
      opening = run;
    }
  }
  return pairs;
}

function pairBracketed(syntax: string, pattern: RegExp, voice: MarkPair["voice"]): MarkPair[] {
  const pairs: MarkPair[] = [];
  let opening: Span | undefined;
  for (const match of findAll(pattern, syntax)) {
    if (match[1] === "") {
      opening = spanOf(match);
    } else if (opening) {
      pairs.push({ voice, opening, closing: spanOf(match) });
      opening = undefined;
    }
  }
  return pairs;
}
