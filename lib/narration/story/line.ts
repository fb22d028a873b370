import { type Cell, PLAIN, type Span, syntaxOf } from "../inline/cells";
import { DASHES } from "../inline/dash-signs";
import { findBracketed } from "./bracketed";

/** A line as the guessing rules see it. */
export interface Line {
  cells: Cell[];
  /** With the words of would-be tags blanked, and the dashes and quotes of marked text hidden. */
  syntax: string;
  /** For each cell, the last few characters before it, skipping tags. Empty at the start of the line. */
  leadIns: string[];
  hasMarkedSpeech: boolean;
  hasMarkedThought: boolean;
}

const LEAD_IN_LENGTH = 4;
const DASH_OR_QUOTE = new RegExp(`["“”«»<>${DASHES}]`);
const SENTENCE_START = /^$|[.!?…](?:["”»]|>>)? ?$/;

export function readLine(cells: Cell[]): Line {
  const typed = syntaxOf(cells);
  const bracketed = findBracketed(typed);
  const leadIns = findLeadIns(typed, bracketed);
  const line = { cells, syntax: "", leadIns, hasMarkedSpeech: false, hasMarkedThought: false };
  let passed = 0;
  cells.forEach(({ speech, thought }, index) => {
    if (bracketed[passed]?.end === index) passed++;
    const tag = bracketed[passed];
    const character = tag && !tag.round && tag.start <= index ? " " : typed.charAt(index);
    line.syntax += (speech || thought) && DASH_OR_QUOTE.test(character) ? PLAIN : character;
    if (speech && character !== " ") line.hasMarkedSpeech = true;
    if (thought && character !== " ") line.hasMarkedThought = true;
  });
  return line;
}

function findLeadIns(syntax: string, bracketed: Span[]): string[] {
  const leadIns: string[] = [];
  let leadIn = "";
  let passed = 0;
  for (let index = 0; index < syntax.length; index++) {
    leadIns.push(leadIn);
    const character = syntax.charAt(index);
    const tag = bracketed[passed];
    if (tag?.end === index + 1) {
      leadIn = leadIns[tag.start] ?? "";
      passed++;
    } else if (/\s/.test(character)) {
      if (leadIn !== "" && !leadIn.endsWith(" ")) leadIn += " ";
    } else if (leadIn !== "" || character !== ":" || passed === 0) {
      leadIn = (leadIn + character).slice(-LEAD_IN_LENGTH);
    }
  }
  return leadIns;
}

export function beginsSentence(leadIn: string): boolean {
  return SENTENCE_START.test(leadIn);
}

/** Gives a voice to the cells of a span that have none, leaving out stretches without a word. */
export function guess(line: Line, voice: "speech" | "thought", { start, end }: Span): void {
  let stretch: Cell[] = [];
  const finishStretch = (): void => {
    if (stretch.some((cell) => cell.node || /[\p{L}\p{N}]/u.test(cell.text))) {
      for (const cell of stretch) cell[voice] = "guessed";
    }
    stretch = [];
  };
  for (const cell of line.cells.slice(start, end)) {
    if (cell.speech || cell.thought) finishStretch();
    else stretch.push(cell);
  }
  finishStretch();
}
