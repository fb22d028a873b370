import type { Root } from "mdast";
import { toString } from "mdast-util-to-string";
import { bareAddresses } from "../inline/bare-address";
import type { Cell } from "../inline/cells";
import { scanInline } from "../inline/scan";
import { nodesOfType } from "../nodes";
import { readMarks } from "./marks";
import { voicedNodes } from "./voices";

/** Turns the text of each block into a passage, with its escapes, links and images settled. */
export function remarkPassages(): (tree: Root) => void {
  return (tree) => {
    for (const block of nodesOfType(tree, "paragraph", "heading")) {
      const source = toString(block);
      const cells = scanInline(source, {
        atoms: [bareAddresses(source)],
        readLabel: (label) => voicedNodes(readMarks(label)),
      });
      block.children = [{ type: "passage", cells }];
    }
  };
}

/** The lines of every paragraph. A heading is a title, so nothing in it is guessed or taken for a tag. */
export function linesOf(tree: Root): Cell[][] {
  const lines: Cell[][] = [];
  for (const paragraph of nodesOfType(tree, "paragraph")) {
    for (const { cells } of nodesOfType(paragraph, "passage")) {
      let start = 0;
      for (let end = 0; end <= cells.length; end++) {
        if (end < cells.length && cells[end]?.text !== "\n") continue;
        lines.push(cells.slice(start, end));
        start = end + 1;
      }
    }
  }
  return lines;
}
