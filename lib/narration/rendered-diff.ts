import type { ElementContent } from "hast";
import { readHtml } from "./html/read";
import { type DiffPiece, wordDiff } from "./word-diff";

/** How a stretch of text is set. An image is a link to itself, named by its description. */
export interface Look {
  strong?: true;
  em?: true;
  tag?: true;
  href?: string;
}

export type RenderedPiece = DiffPiece & { look?: Look };

/** A text as it is read, with the look of each UTF-16 unit as JSON, so that looks compare by value. */
interface Reading {
  text: string;
  looks: string[];
}

const BLOCKS = new Set(["p", "h3", "h4", "h5", "h6", "pre", "ul", "ol", "table", "hr"]);

/** What changed between two texts that `renderText` wrote. A word whose look changed is removed and added again. */
export function renderedDiff(beforeHtml: string, afterHtml: string): RenderedPiece[] {
  const [before, after] = [read(beforeHtml), read(afterHtml)];
  let [beforeAt, afterAt] = [0, 0];
  return wordDiff(before.text, after.text).flatMap(({ kind, text }) => {
    const old = kind === "added" ? [] : before.looks.slice(beforeAt, (beforeAt += text.length));
    const now = kind === "removed" ? [] : after.looks.slice(afterAt, (afterAt += text.length));
    return splitByLook(text, old, now);
  });
}

function splitByLook(text: string, old: string[], now: string[]): RenderedPiece[] {
  const pieces: RenderedPiece[] = [];
  let start = 0;
  for (let end = 1; end <= text.length; end++) {
    const [was, is] = [old[start], now[start]];
    if (old[end] === was && now[end] === is) continue;
    const piece = (kind: DiffPiece["kind"], look: string | undefined): void => {
      if (look) pieces.push({ kind, text: text.slice(start, end), look: JSON.parse(look) as Look });
    };
    if (was !== is) piece("removed", was);
    piece(was === is ? "same" : "added", is);
    start = end;
  }
  return pieces;
}

function read(html: string): Reading {
  const reading: Reading = { text: "", looks: [] };
  function write(text: string, look: Look): void {
    const key = JSON.stringify(look);
    reading.text += text;
    while (reading.looks.length < reading.text.length) reading.looks.push(key);
  }
  function walk(node: ElementContent, outer: Look): void {
    if (node.type === "text") write(node.value, outer);
    if (node.type !== "element") return;
    const { tagName, properties, children } = node;
    const href = properties.href ?? properties.src;
    const look: Look = {
      ...outer,
      ...((tagName === "strong" || tagName === "em") && { [tagName]: true }),
      ...("dataTag" in properties && { tag: true }),
      ...(typeof href === "string" && { href }),
    };
    if (tagName === "img") write(`▣ ${String(properties.alt ?? "")}`, look);
    if (tagName === "hr") write("⁂", look);
    for (const child of children) walk(child, look);
    if (BLOCKS.has(tagName)) write("\n", outer);
  }
  for (const node of readHtml(html)) walk(node, {});
  return { ...reading, text: reading.text.trimEnd() };
}
