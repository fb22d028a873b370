import type { Element, ElementContent } from "hast";
import { toMdast } from "hast-util-to-mdast";
import { h } from "hastscript";
import { gfmToMarkdown } from "mdast-util-gfm";
import { type Options, toMarkdown } from "mdast-util-to-markdown";
import { imageOnSite } from "./markup/prose";
import { bookTrees } from "./markup/whole";
import type { BookFormat } from "./volume";

const MAX_CELLS = 10_000;
const STYLE: Options = { bullet: "-", rule: "-", extensions: [gfmToMarkdown({ tablePipeAlign: false })] };

/** Written from the HTML and not from what was typed, so that guessed speech is bold and typed markup stays text. */
export const MARKDOWN: BookFormat = {
  extension: "md",
  type: "text/markdown; charset=utf-8",
  async *write(volume, advance) {
    const medium = { words: volume.words, image: imageOnSite, portraits: false, adapt: withoutVastTable };
    for await (const tree of bookTrees(volume, medium, advance)) yield `${toMarkdown(toMdast(tree), STYLE)}\n`;
  },
};

/** Markdown writes out every empty cell, and a short text can imply millions. Such a table becomes a line a row. */
function withoutVastTable(element: Element): Element {
  if (element.tagName !== "table") return element;
  const rows = element.children.flatMap(childrenOf).map(childrenOf);
  if (rows.length * (rows[0]?.length ?? 0) <= MAX_CELLS) return element;
  return h(
    "div",
    rows.map((cells) =>
      h(
        "p",
        cells.flatMap((cell) => [...childrenOf(cell), " | "]),
      ),
    ),
  );
}

function childrenOf(node: ElementContent): ElementContent[] {
  return node.type === "element" ? node.children : [];
}
