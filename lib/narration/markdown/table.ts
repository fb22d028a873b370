import type { AlignType, TableRow } from "mdast";
import { type BlockReader, continuesParagraph } from "./lines";

const DIVIDER_CELL = /^\s*:?-+:?\s*$/;

export function startsTable(lines: string[], start: number): boolean {
  const divider = lines[start + 1] ?? "";
  if (!divider.includes("|") || !continuesParagraph(divider)) return false;
  const cells = splitRow(divider);
  return cells.every((cell) => DIVIDER_CELL.test(cell)) && cells.length === splitRow(lines[start] ?? "").length;
}

export const readTable: BlockReader = (lines, start) => {
  if (!startsTable(lines, start)) return undefined;
  const align = splitRow(lines[start + 1] ?? "").map(alignmentOf);
  let end = start + 2;
  while (continuesParagraph(lines[end])) end++;
  const children = lines
    .slice(start, end)
    .filter((_, index) => index !== 1)
    .map((line) => readRow(line, align.length));
  return { blocks: [{ type: "table", align, children }], end };
};

function splitRow(line: string): string[] {
  return line
    .trim()
    .replace(/^\||(?<!\\)\|$/g, "")
    .split(/(?<!\\)\|/);
}

function alignmentOf(dividerCell: string): AlignType {
  const left = dividerCell.includes(":-");
  if (dividerCell.includes("-:")) return left ? "center" : "right";
  return left ? "left" : null;
}

/** GitHub drops the cells past the last column; here they stay, in that column. */
function readRow(line: string, columns: number): TableRow {
  const cells = splitRow(line);
  if (cells.length > columns) cells.push(cells.splice(columns - 1).join("|"));
  return {
    type: "tableRow",
    children: cells.map((cell) => ({
      type: "tableCell",
      children: [{ type: "text", value: cell.trim().replaceAll("\\|", "|") }],
    })),
  };
}
