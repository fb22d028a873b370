import { fromHtml } from "hast-util-from-html";
import { type PastedLine, pastedLines } from "./paste/lines";
import { markRuns } from "./paste/marks";

/** `>>` is left alone, since it continues a speech. */
const WOULD_OPEN_BLOCK = /^(?:#{1,6}\s|>(?!>[^>]))/;

/** Turns the HTML on a clipboard into the text that its author would have typed here. */
export function richTextToMarks(html: string): string {
  return pastedLines(fromHtml(html))
    .map((line, index, lines) => {
      const previous = lines[index - 1];
      if (!previous) return writeLine(line);
      const blankLine = `${"> ".repeat(Math.min(previous.quoteDepth, line.quoteDepth)).trimEnd()}\n`;
      return (line.opensParagraph ? blankLine : "") + writeLine(line);
    })
    .join("\n");
}

function writeLine({ quoteDepth, prefix, runs }: PastedLine): string {
  // The bold of a heading is its look, not speech.
  const text = markRuns(prefix.startsWith("#") ? runs.map((run) => ({ ...run, bold: false })) : runs).trim();
  return "> ".repeat(quoteDepth) + prefix + text.replace(WOULD_OPEN_BLOCK, "\\$&");
}
