import type { Root } from "mdast";
import { type Span, spanOf } from "../inline/cells";
import { DASHES, LONG_DASHES, SHORT_DASHES } from "../inline/dash-signs";
import { findAll, matchAt } from "../inline/patterns";
import { beginsSentence, guess, type Line, readLine } from "./line";
import { linesOf } from "./passages";
import { findQuotations } from "./quotations";

const SHORT = `[${SHORT_DASHES}]`;
const DASH = String.raw`[${LONG_DASHES}]|${SHORT}{2,}|(?<![\p{L}\p{N}])${SHORT}(?!\d)|${SHORT}(?![\p{L}\p{N}])`;
const SIGN = new RegExp(String.raw`(${DASH})|(»|>>)|["“«]|<<`, "gu");
const SIGN_OPENINGS = new Set(`"“«»<>${DASHES}`);
const SENTENCE_END = /(?:[.!?…:"”»]|>>) $/;
const SENTENCE_OPENING = /\s*(?:\([^()]{1,40}\)\s*)?[\p{Lu}¿¡]/uy;
/** In `—digo—. Ya es tarde`, the full stop closes the aside. */
const LEFTOVER_PUNCTUATION = /[.,;:](?!\.)/y;

/** Guesses the speech and thought of a campaign that writes dialogue with dashes. */
export function remarkDashDialogue(): (tree: Root) => void {
  return (tree) => {
    for (const cells of linesOf(tree, SIGN_OPENINGS)) guessLine(readLine(cells));
  };
}

function guessLine(line: Line): void {
  const quotations = findQuotations(line.syntax);
  let passed = 0;
  let inDialogue = false;
  let speechStart: number | undefined;
  let thoughtEnd = 0;

  const endSpeech = (end: number): void => {
    if (speechStart !== undefined && !line.hasMarkedSpeech) {
      const start = speechStart + (matchAt(LEFTOVER_PUNCTUATION, line.syntax, speechStart) ? 1 : 0);
      guess(line, "speech", { start, end });
    }
    speechStart = undefined;
  };

  for (const match of findAll(SIGN, line.syntax)) {
    const [, dash, continuation] = match;
    const sign = spanOf(match);
    if (sign.start < thoughtEnd) continue;
    const leadIn = line.leadIns[sign.start] ?? "";
    while ((quotations[passed]?.start ?? Infinity) < sign.start) passed++;
    const quotation = quotations[passed]?.start === sign.start ? quotations[passed] : undefined;
    const isSpeaking = speechStart !== undefined;

    if (quotation) {
      const followsNarratorsColon = /: ?$/.test(leadIn) && (!isSpeaking || line.hasMarkedSpeech);
      if (line.hasMarkedThought || !(beginsSentence(leadIn) || followsNarratorsColon)) continue;
      guess(line, "thought", quotation);
      thoughtEnd = quotation.end;
      endSpeech(quotation.start);
      if (isSpeaking) speechStart = quotation.end;
    } else if (dash && isSpeaking) {
      endSpeech(sign.start);
    } else if (dash ? inDialogue || opensSpeech(line, sign) : continuation && !leadIn) {
      inDialogue = true;
      speechStart = sign.end;
    }
  }
  endSpeech(line.cells.length);
}

function opensSpeech({ syntax, leadIns }: Line, dash: Span): boolean {
  const leadIn = leadIns[dash.start];
  return !leadIn || (SENTENCE_END.test(leadIn) && matchAt(SENTENCE_OPENING, syntax, dash.end) !== null);
}
