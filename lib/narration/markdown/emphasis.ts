import type { PhrasingContent } from "mdast";
import { appendCell, type Cell, newCell, nodeCell, PLAIN, syntaxOf } from "../inline/cells";
import { findAll } from "../inline/patterns";
import { MAX_NESTING } from "../style";

interface Delimiter {
  mark: string;
  length: number;
  /** The characters not yet paired. */
  left: number;
  opens: boolean;
  closes: boolean;
}

/** An opening delimiter, and all that has been read since. */
interface Opening extends Delimiter {
  children: PhrasingContent[];
}

const RUN = /\*+|_+|~+/g;
const LONGEST_RUN = 6;
const PUNCTUATION = new RegExp(String.raw`[\p{P}\p{S}${PLAIN}]`, "u");

/** Pairs `*`, `_` and `~` by CommonMark's rules, remembering only as many openings as may nest. */
export function readEmphasis(cells: Cell[]): PhrasingContent[] {
  const syntax = syntaxOf(cells);
  const outermost: PhrasingContent[] = [];
  const openings: Opening[] = [];
  const current = (): PhrasingContent[] => openings.at(-1)?.children ?? outermost;

  function close(closing: Delimiter): void {
    while (closing.left > 0) {
      const index = openings.findLastIndex((opening) => canPair(opening, closing));
      const opening = openings[index];
      if (!opening) return;
      for (const unclosed of openings.splice(index + 1)) spill(unclosed, opening.children);

      const used = Math.min(2, opening.left, closing.left);
      const type = closing.mark === "~" ? "delete" : used === 2 ? "strong" : "emphasis";
      opening.children = [{ type, children: opening.children }];
      opening.left -= used;
      closing.left -= used;
      if (opening.left === 0) {
        openings.pop();
        spill(opening, current());
      }
    }
  }

  let position = 0;
  for (const run of findAll(RUN, syntax)) {
    for (const cell of cells.slice(position, run.index)) appendCell(current(), cell);
    position = run.index + run[0].length;
    const delimiter = readDelimiter(run[0], syntax[run.index - 1], syntax[position]);
    if (delimiter.closes) close(delimiter);
    if (delimiter.opens && delimiter.left > 0) openings.push(Object.assign(delimiter, { children: [] }));
    else appendCell(current(), newCell(delimiter.mark.repeat(delimiter.left)));
    if (openings.length > MAX_NESTING) for (const oldest of openings.splice(0, 1)) spill(oldest, outermost);
  }
  for (const cell of cells.slice(position)) appendCell(current(), cell);
  for (const unclosed of openings) spill(unclosed, outermost);
  return outermost;
}

/** Gives up on an opening: what is left of it becomes text. */
function spill({ mark, left, children }: Opening, into: PhrasingContent[]): void {
  appendCell(into, newCell(mark.repeat(left)));
  for (const node of children) appendCell(into, node.type === "text" ? newCell(node.value) : nodeCell(node));
}

function readDelimiter(run: string, before = " ", after = " "): Delimiter {
  const mark = run.charAt(0);
  const isUsable = run.length <= (mark === "~" ? 2 : LONGEST_RUN);
  const leftFlanking = isUsable && flanks(after, before);
  const rightFlanking = isUsable && flanks(before, after);
  return {
    mark,
    length: run.length,
    left: run.length,
    opens: leftFlanking && (mark !== "_" || !rightFlanking || PUNCTUATION.test(before)),
    closes: rightFlanking && (mark !== "_" || !leftFlanking || PUNCTUATION.test(after)),
  };
}

function flanks(inner: string, outer: string): boolean {
  return /\S/.test(inner) && (!PUNCTUATION.test(inner) || /\s/.test(outer) || PUNCTUATION.test(outer));
}

function canPair(opening: Delimiter, closing: Delimiter): boolean {
  if (opening.mark !== closing.mark) return false;
  if (opening.mark === "~") return opening.length === closing.length;
  // CommonMark's "rule of three", which keeps `*a**b**c*` from pairing its first two runs.
  const isAmbiguous = opening.closes || closing.opens;
  return !(isAmbiguous && (opening.length + closing.length) % 3 === 0 && closing.length % 3 !== 0);
}
