import type { Blockquote, Heading, Root, Text } from "mdast";
import type { Processor } from "unified";
import { matchAt } from "../inline/patterns";
import { checkNesting } from "../limits";

/** Exactly two, `>>`, continue a speech instead. */
const QUOTE_MARKER = /[ \t]*(>{3,}|>(?=\s|$))/y;
const HEADING = /^(#{1,6})[ \t]+(.+)/;
/** A phone turns each two hyphens into a dash as they are typed. */
const SCENE_BREAK = /^(?:-{3,}|—[—-]+)$/;

/** Parses the few blocks that a story has, leaving the text of each unread. */
export function remarkStoryBlocks(this: Processor): void {
  this.parser = parseBlocks;
}

function parseBlocks(source: string): Root {
  const root: Root = { type: "root", children: [] };
  const quotes: Blockquote[] = [];
  let openText: Text | undefined;

  for (const line of source.split("\n")) {
    const { depth, content } = splitQuoteMarkers(line);
    if (depth !== quotes.length) openText = undefined;
    quotes.splice(depth);
    while (quotes.length < depth) {
      const quote: Blockquote = { type: "blockquote", children: [] };
      (quotes.at(-1) ?? root).children.push(quote);
      quotes.push(quote);
    }

    const { children } = quotes.at(-1) ?? root;
    const block = SCENE_BREAK.test(content) ? { type: "thematicBreak" as const } : readHeading(content);
    if (block || content === "") {
      if (block) children.push(block);
      openText = undefined;
    } else if (openText) {
      openText.value += `\n${content}`;
    } else {
      openText = { type: "text", value: content };
      children.push({ type: "paragraph", children: [openText] });
    }
  }
  return root;
}

function splitQuoteMarkers(line: string): { depth: number; content: string } {
  let depth = 0;
  let position = 0;
  for (let marker; (marker = matchAt(QUOTE_MARKER, line, position)); position += marker[0].length) {
    depth += marker[0].trim().length;
    checkNesting(depth);
  }
  return { depth, content: line.slice(position).trim() };
}

function readHeading(line: string): Heading | undefined {
  const [, hashes, value] = HEADING.exec(line) ?? [];
  if (!hashes || !value) return undefined;
  return { type: "heading", depth: hashes.length as Heading["depth"], children: [{ type: "text", value }] };
}
