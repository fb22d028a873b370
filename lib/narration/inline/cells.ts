import type { PhrasingContent } from "mdast";

/** One character of a paragraph, or one finished node such as a link, with what has been learnt about it. */
export interface Cell {
  text: string;
  /** Escaped, so it means nothing to any rule. */
  plain?: boolean;
  node?: PhrasingContent;
  speech?: "marked" | "whispered" | "guessed";
  thought?: "marked" | "guessed";
}

/** Indexes of cells; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** What an escaped character and a node look like in `syntaxOf`. */
export const PLAIN = "\ue000";
export const NODE = "\ufffc";

/** Every field is there from the start, since the engine reads objects of one shape several times faster. */
export function newCell(text: string, plain = false, node?: PhrasingContent): Cell {
  return { text, plain, node, speech: undefined, thought: undefined };
}

export function nodeCell(node: PhrasingContent): Cell {
  return newCell("", false, node);
}

export function plainCells(text: string): Cell[] {
  return Array.from(text, (character) => newCell(character, true));
}

export function textOf(cells: Cell[]): string {
  return cells.map((cell) => cell.text).join("");
}

/** The cells as a string for patterns to search, in which an index is also the index of a cell. */
export function syntaxOf(cells: Cell[]): string {
  let syntax = "";
  for (const cell of cells) syntax += syntaxOfCell(cell);
  return syntax;
}

function syntaxOfCell({ text, plain, node }: Cell): string {
  if (node) return NODE;
  if (plain) return PLAIN;
  if (text.length === 1) return text;
  return /\p{L}/u.test(text) ? "a" : PLAIN;
}

export function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

/** Adds a cell to a list of nodes, joining it to the text before it. */
export function appendCell(nodes: PhrasingContent[], cell: Cell): void {
  const last = nodes.at(-1);
  if (cell.node) nodes.push(cell.node);
  else if (last?.type === "text") last.value += cell.text;
  else if (cell.text !== "") nodes.push({ type: "text", value: cell.text });
}
