import type { Root } from "mdast";
import { type Cell, syntaxOf } from "../inline/cells";
import { nodesOfType } from "../nodes";
import { pairMarks } from "./mark-pairs";

/** Labels what the author marked as speech or thought, and removes the marks. */
export function remarkMarks(): (tree: Root) => void {
  return (tree) => {
    for (const passage of nodesOfType(tree, "passage")) passage.cells = readMarks(passage.cells);
  };
}

export function readMarks(cells: Cell[]): Cell[] {
  const pairs = pairMarks(syntaxOf(cells));
  if (pairs.length === 0) return cells;

  const isMark = new Uint8Array(cells.length);
  for (const { voice, opening, closing } of pairs) {
    isMark.fill(1, opening.start, opening.end).fill(1, closing.start, closing.end);
    for (const cell of cells.slice(opening.end, closing.start)) {
      if (voice === "thought") cell.thought = "marked";
      else if (voice === "whisper") cell.speech = "whispered";
      else cell.speech ??= "marked";
    }
  }
  return cells.filter((_, index) => !isMark[index]);
}
