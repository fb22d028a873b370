import type { BlockContent, Heading, Root } from "mdast";
import type { Processor } from "unified";
import { checkNesting } from "../limits";
import { readFencedCode, readIndentedCode } from "./code";
import { type BlockReader, continuesParagraph, expandIndent, HEADING, isBlank, QUOTE, RULE } from "./lines";
import { readList } from "./list";
import { readTable, startsTable } from "./table";

const UNDERLINE = /^ {0,3}(?:(=+)|-+) *$/;

/**
 * Parses the blocks of GitHub-flavoured Markdown, leaving the text of each unread. remark-parse takes seconds over
 * the worst texts inside the limits; this reads each line once for each level that it is nested in.
 */
export function remarkMarkdownBlocks(this: Processor): void {
  this.parser = (source): Root => ({ type: "root", children: parseBlocks(source.split("\n").map(expandIndent), 0) });
}

const readRule: BlockReader = (lines, start) =>
  RULE.test(lines[start] ?? "") ? { blocks: [{ type: "thematicBreak" }], end: start + 1 } : undefined;

const readHeading: BlockReader = (lines, start) => {
  const [, hashes, title = ""] = HEADING.exec(lines[start] ?? "") ?? [];
  if (!hashes) return undefined;
  const withoutClosingHashes = title.trim().replace(/(?:^|\s)#+$/, "");
  return { blocks: [heading(hashes.length, withoutClosingHashes.trim())], end: start + 1 };
};

const readQuote: BlockReader = (lines, start, parseNested) => {
  const quoted: string[] = [];
  for (let line; (line = lines[start + quoted.length]) !== undefined;) {
    if (QUOTE.test(line)) quoted.push(line.replace(QUOTE, ""));
    else if (!isBlank(quoted.at(-1)) && continuesParagraph(line)) quoted.push(line);
    else break;
  }
  if (quoted.length === 0) return undefined;
  return { blocks: [{ type: "blockquote", children: parseNested(quoted) }], end: start + quoted.length };
};

function readParagraph(lines: string[], start: number): { blocks: BlockContent[]; end: number } {
  let end = start + 1;
  while (continuesParagraph(lines[end]) && !UNDERLINE.test(lines[end] ?? "") && !startsTable(lines, end)) end++;
  const value = lines
    .slice(start, end)
    .map((line) => line.trim())
    .join("\n");

  const underline = UNDERLINE.exec(lines[end] ?? "");
  if (underline) return { blocks: [heading(underline[1] ? 1 : 2, value)], end: end + 1 };
  return { blocks: [{ type: "paragraph", children: [{ type: "text", value }] }], end };
}

function heading(depth: number, value: string): Heading {
  return { type: "heading", depth: depth as Heading["depth"], children: [{ type: "text", value }] };
}

const READERS = [readIndentedCode, readFencedCode, readQuote, readHeading, readRule, readList, readTable];

function parseBlocks(lines: string[], depth: number): BlockContent[] {
  checkNesting(depth);
  const parseNested = (nested: string[]): BlockContent[] => parseBlocks(nested, depth + 1);
  const blocks: BlockContent[] = [];
  let position = 0;
  while (position < lines.length) {
    if (isBlank(lines[position])) {
      position++;
      continue;
    }
    let read: ReturnType<BlockReader>;
    for (const reader of READERS) read ??= reader(lines, position, parseNested);
    read ??= readParagraph(lines, position);
    blocks.push(...read.blocks);
    position = read.end;
  }
  return blocks;
}
