import type { PhrasingContent } from "mdast";
import { type Cell, newCell, plainCells } from "./cells";
import { DASHES } from "./dash-signs";
import { linkCells, readTarget, type Target } from "./link";
import { matchAt } from "./patterns";

/** Reads something that holds no marks, such as a bare address, if one starts at this position. */
export type AtomReader = (position: number) => { cells: Cell[]; end: number } | undefined;

/** What differs between the two modes. */
export interface InlineSyntax {
  atoms: AtomReader[];
  /** Reads the marks in a link's label. */
  readLabel: (cells: Cell[]) => PhrasingContent[];
  /** Finds a target defined elsewhere for the label between these two brackets. */
  readReference?: (opening: number, closing: number) => Target | undefined;
}

interface Bracket {
  position: number;
  cellIndex: number;
}

const ESCAPE = new RegExp(`\\\\([!-/:-@[-\`{-~«»“”•${DASHES}])`, "y");

/** Splits text into cells in one pass, settling escapes, links and images, which outrank every mark. */
export function scanInline(source: string, syntax: InlineSyntax): Cell[] {
  const cells: Cell[] = [];
  let brackets: Bracket[] = [];
  let lastImage = -1;
  let position = 0;

  function readEscape(): boolean {
    const character = source[position] === "\\" && matchAt(ESCAPE, source, position)?.[1];
    return character ? take(plainCells(character), position + 2) : false;
  }

  function readAtom(reader: AtomReader): boolean {
    const atom = reader(position);
    return atom ? take(atom.cells, atom.end) : false;
  }

  function readLink(): boolean {
    const bracket = source[position] === "]" && brackets.pop();
    if (!bracket) return false;
    const target = readTarget(source, position + 1) ?? syntax.readReference?.(bracket.position, position);
    if (!target) return false;

    const before = cells[bracket.cellIndex - 1];
    const isImage = before?.text === "!" && !before.plain && bracket.position > lastImage;
    const label = cells.splice(bracket.cellIndex).slice(1);
    // A link may hold an image, and nothing else nests.
    if (isImage) {
      cells.pop();
      lastImage = position;
    } else {
      brackets = [];
    }
    return take(linkCells(label, target, isImage, syntax.readLabel), target.end);
  }

  function take(read: Cell[], end: number): true {
    for (const cell of read) cells.push(cell);
    position = end;
    return true;
  }

  while (position < source.length) {
    if (readEscape() || readLink() || syntax.atoms.some(readAtom)) continue;
    const text = String.fromCodePoint(source.codePointAt(position) ?? 0);
    if (text === "[") brackets.push({ position, cellIndex: cells.length });
    cells.push(newCell(text));
    position += text.length;
  }
  return cells;
}
