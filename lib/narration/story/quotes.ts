import type { Root } from "mdast";
import { beginsSentence, guess, type Line, readLine } from "./line";
import { linesOf } from "./passages";
import { findQuotations, type Quotation } from "./quotations";

const OPENINGS = new Set('"“«<');

/** Guesses the speech of a campaign that writes dialogue in quotation marks. */
export function remarkQuoteDialogue(): (tree: Root) => void {
  return (tree) => {
    for (const cells of linesOf(tree, OPENINGS)) {
      const line = readLine(cells);
      if (line.hasMarkedSpeech) continue;
      for (const quotation of findQuotations(line.syntax)) {
        if (isSpoken(line, quotation)) guess(line, "speech", quotation);
      }
    }
  };
}

function isSpoken(line: Line, { start, inside }: Quotation): boolean {
  const leadIn = line.leadIns[start] ?? "";
  return beginsSentence(leadIn) || /[,:] ?$/.test(leadIn) || /[,.!?…—]$/.test(inside.trimEnd());
}
