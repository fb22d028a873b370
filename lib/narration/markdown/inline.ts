import type { Root } from "mdast";
import { bareAddresses } from "../inline/bare-address";
import { scanInline } from "../inline/scan";
import { nodesOfType, sourceOf } from "../nodes";
import { angledAddresses, codeSpans, emailAddresses, entities, escapedLineBreaks } from "./atoms";
import { readEmphasis } from "./emphasis";
import { referenceReader } from "./references";

const ATOMS = [codeSpans, angledAddresses, bareAddresses, emailAddresses, entities, escapedLineBreaks];
const MAY_HOLD_SYNTAX = /[\\`*_~[<&@:.]/;

/** Reads the text of each Markdown block. Raw HTML is no syntax here, so it stays text. */
export function remarkMarkdownInline(): (tree: Root) => void {
  return (tree) => {
    const blocks = nodesOfType(tree, "paragraph", "heading", "tableCell");
    const readReference = referenceReader(blocks.map(sourceOf));
    for (const block of blocks) {
      const source = sourceOf(block);
      if (!MAY_HOLD_SYNTAX.test(source)) continue;
      const cells = scanInline(source, {
        atoms: ATOMS.map((reader) => reader(source)),
        readLabel: readEmphasis,
        readReference: (opening, closing) => readReference(source, opening, closing),
      });
      block.children = readEmphasis(cells);
    }
  };
}
