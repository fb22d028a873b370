import type { PhrasingContent, Root } from "mdast";
import { bareAddresses } from "../inline/bare-address";
import type { Cell } from "../inline/cells";
import { scanInline } from "../inline/scan";
import { nodesOfType, sourceOf } from "../nodes";
import { readMarks } from "./marks";
import { voicedNodes } from "./voices";

/** Turns the text of each block into a passage, with its escapes, links and images settled. */
export function remarkPassages(): (tree: Root) => void {
  return (tree) => {
    for (const block of nodesOfType(tree, "paragraph", "heading")) {
      const source = sourceOf(block);
      const cells = scanInline(source, { atoms: [bareAddresses(source)], readLabel });
      block.children = [{ type: "passage", cells }];
    }
  };
}

function readLabel(label: Cell[]): PhrasingContent[] {
  return voicedNodes(readMarks(label));
}

/**
 * The lines of every paragraph, or only those with one of some signs. A heading is a title, so nothing in it is guessed
 * or taken for a tag.
 */
export function linesOf(tree: Root, signs?: Set<string>): Cell[][] {
  const lines: Cell[][] = [];
  for (const { children } of nodesOfType(tree, "paragraph")) {
    const cells = children[0]?.type === "passage" ? children[0].cells : [];
    let start = 0;
    let isWanted = !signs;
    for (let end = 0; end <= cells.length; end++) {
      const text = end < cells.length ? (cells[end]?.text ?? "") : "\n";
      if (signs?.has(text)) isWanted = true;
      if (text !== "\n") continue;
      if (isWanted) lines.push(cells.slice(start, end));
      start = end + 1;
      isWanted = !signs;
    }
  }
  return lines;
}
