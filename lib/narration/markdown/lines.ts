import type { BlockContent } from "mdast";

/** Reads one kind of block, if it starts at this line. `end` is the first line that it leaves. */
export type BlockReader = (
  lines: string[],
  start: number,
  parseNested: (lines: string[]) => BlockContent[],
) => { blocks: BlockContent[]; end: number } | undefined;

export const QUOTE = /^ {0,3}>[ \t]?/;
export const HEADING = /^ {0,3}(#{1,6})(?:[ \t](.*))?$/;
export const RULE = /^ {0,3}([-*_])(?: *\1){2,} *$/;
export const FENCE = /^( {0,3})(`{3,}(?=[^`]*$)|~{3,})(.*)/;
/** Of numbered items only a first one may cut a paragraph short, so that a line can begin with a year. */
const FIRST_LIST_ITEM = /^ {0,3}(?:(?:[-+*]|1[.)])[ \t]|•(?!•))\s*\S/;

const BLOCK_OPENINGS = [QUOTE, HEADING, RULE, FENCE, FIRST_LIST_ITEM];
/** A line deep in quotes or lists is looked at once for each level, so the usual one is settled first. */
const PLAIN_OPENING = /^[^\s>#\-*_`~+1•]/;
const TAB_WIDTH = 4;

export function isBlank(line: string | undefined): boolean {
  return line === undefined || line.trim() === "";
}

export function continuesParagraph(line: string | undefined): boolean {
  if (line && PLAIN_OPENING.test(line)) return true;
  return !isBlank(line) && !BLOCK_OPENINGS.some((opening) => opening.test(line ?? ""));
}

export function indentOf(line: string): number {
  let indent = 0;
  while (line[indent] === " ") indent++;
  return indent;
}

/** Turns the tabs at the start of a line into spaces. */
export function expandIndent(line: string): string {
  if (!line.includes("\t")) return line;
  return line.replace(/^[ \t]+/, (indent) => {
    let width = 0;
    for (const character of indent) width += character === "\t" ? TAB_WIDTH - (width % TAB_WIDTH) : 1;
    return " ".repeat(width);
  });
}
