import type { BlockContent } from "mdast";
import { type BlockReader, FENCE, indentOf, isBlank } from "./lines";

const CODE_INDENT = 4;

export const readIndentedCode: BlockReader = (lines, start) => {
  let end = start;
  for (let index = start, line; (line = lines[index]) !== undefined; index++) {
    if (isBlank(line)) continue;
    if (indentOf(line) < CODE_INDENT) break;
    end = index + 1;
  }
  return end === start ? undefined : { blocks: [code(lines.slice(start, end), CODE_INDENT)], end };
};

export const readFencedCode: BlockReader = (lines, start) => {
  const [, indent = "", fence, info = ""] = FENCE.exec(lines[start] ?? "") ?? [];
  if (!fence) return undefined;
  let end = start + 1;
  while (end < lines.length && !closesFence(lines[end] ?? "", fence)) end++;

  const blocks = [code(lines.slice(start + 1, end), indent.length)];
  // Nothing is highlighted, so the words after the fence would otherwise vanish.
  if (!isBlank(info)) blocks.unshift({ type: "paragraph", children: [{ type: "text", value: info.trim() }] });
  return { blocks, end: end + 1 };
};

function closesFence(line: string, opening: string): boolean {
  const [, , fence, info] = FENCE.exec(line) ?? [];
  return fence !== undefined && fence.startsWith(opening) && isBlank(info);
}

function code(lines: string[], indent: number): BlockContent {
  return { type: "code", value: lines.map((line) => line.slice(Math.min(indent, indentOf(line)))).join("\n") };
}
