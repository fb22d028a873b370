import type { List } from "mdast";
import { type BlockReader, continuesParagraph, FENCE, indentOf, isBlank, RULE } from "./lines";

interface Marker {
  /** The bullet, or what follows the number. A different one starts another list. */
  sign: string;
  number: number | undefined;
  /** How far the item's other lines are indented. */
  width: number;
}

const MARKER = /^ {0,3}(?:([-+*])(?=\s|$)|(•)(?!•)|(\d{1,9})([.)])(?=\s|$))(?:[ \t]{1,4}(?=\S)|[ \t])?/;
const TASK = /^\[([ xX])\] (?=\S)/;

export const readList: BlockReader = (lines, start, parseNested) => {
  const first = readMarker(lines[start]);
  if (!first) return undefined;
  const list: List = { type: "list", ordered: first.number !== undefined, start: first.number, children: [] };

  let position = start;
  let end = start;
  for (let marker; (marker = readMarker(lines[position])) && marker.sign === first.sign;) {
    const content = itemLines(lines, position, marker.width);
    const children = parseNested(content);
    list.spread ||= position > end || (children.length > 1 && hasSpacedBlocks(content));
    list.children.push({ type: "listItem", children });
    end = position += content.length;
    while (position < lines.length && isBlank(lines[position])) position++;
  }
  return { blocks: [list], end };
};

function readMarker(line = ""): Marker | undefined {
  const match = MARKER.exec(line);
  if (!match || RULE.test(line)) return undefined;
  const [{ length }, bullet, dot, number, delimiter] = match;
  return {
    sign: bullet ?? dot ?? delimiter ?? "",
    number: number === undefined ? undefined : Number(number),
    width: length === line.trimEnd().length ? length + 1 : length,
  };
}

/** The lines of one item without their indent, up to its last that is not blank. */
function itemLines(lines: string[], start: number, width: number): string[] {
  const content = [(lines[start] ?? "").slice(width).replace(TASK, (_, state) => (state === " " ? "☐ " : "☑ "))];
  for (let line; (line = lines[start + content.length]) !== undefined;) {
    if (isBlank(line) || indentOf(line) >= width) content.push(line.slice(width));
    else if (!isBlank(content.at(-1)) && continuesParagraph(line) && !readMarker(line)) content.push(line);
    else break;
  }
  while (content.length > 1 && isBlank(content.at(-1))) content.pop();
  return content;
}

/** A blank line inside code or a nested list does not space this list out. */
function hasSpacedBlocks(content: string[]): boolean {
  const nestedListStart = content.findIndex((line) => readMarker(line));
  let inCode = false;
  return content.some((line, index) => {
    const followsGap = !inCode && index > 0 && isBlank(content[index - 1]) && /^\S/.test(line);
    if (FENCE.test(line)) inCode = !inCode;
    return followsGap && (index === nestedListStart || !readMarker(line));
  });
}
