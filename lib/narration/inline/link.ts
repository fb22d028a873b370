import type { PhrasingContent } from "mdast";
import { toString } from "mdast-util-to-string";
import { isLinkTarget, uploadedImageId } from "../targets";
import { type Cell, nodeCell, plainCells } from "./cells";
import { matchAt } from "./patterns";

export interface Target {
  url: string;
  title?: string;
  /** The position after the target in the source. */
  end: number;
}

const TARGET = /\( *(?:<([^<>\n]+)>|((?:[^\s()]|\([^\s()]*\))+))(?: +(?:"([^"\n]*)"|'([^'\n]*)'))? *\)/y;

/** Reads `(url "title")`. Any target that may not be followed is left to stand as text. */
export function readTarget(source: string, position: number): Target | undefined {
  const match = matchAt(TARGET, source, position);
  const url = match?.[1] ?? match?.[2];
  if (!match || !url || !isLinkTarget(url)) return undefined;
  return { url, title: match[3] ?? match[4], end: position + match[0].length };
}

export function linkCell(url: string, label: string): Cell {
  return nodeCell({ type: "link", url, children: [{ type: "text", value: label }] });
}

export function linkCells(
  label: Cell[],
  { url, title }: Target,
  isImage: boolean,
  readLabel: (cells: Cell[]) => PhrasingContent[],
): Cell[] {
  const children = readLabel(label.flatMap(withoutLink));
  const words = toString(children);
  // A title would only show under a mouse, so it is written out.
  const caption = title ? plainCells(` (${title})`) : [];

  if (isImage && uploadedImageId(url)) return [nodeCell({ type: "image", url, alt: words }), ...caption];
  const isEmpty = words.trim() === "" && !children.some((child) => child.type === "image");
  return [isEmpty ? linkCell(url, url) : nodeCell({ type: "link", url, children }), ...caption];
}

function withoutLink(cell: Cell): Cell | Cell[] {
  return cell.node?.type === "link" ? plainCells(toString(cell.node)) : cell;
}
