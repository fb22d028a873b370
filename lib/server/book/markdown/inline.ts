import type { Element, ElementContent } from "hast";

const DELIMITERS: Record<string, string> = { strong: "**", b: "**", em: "*", del: "~~" };
/** What a delimiter can stand beside and still be read as one. */
const BOUNDARY = /^(?![*~])[\s\p{P}]?$/u;

/** A line break is a newline, for the block to write as it must. `open` are the delimiters around these nodes. */
export function inline(nodes: ElementContent[], open: string[] = []): string {
  let last = "";
  const pieces: string[] = [];
  for (const [index, node] of nodes.entries()) {
    const piece = node.type === "element" ? element(node, last, nodes[index + 1], open) : escaped(textOf(node));
    if (piece === "") continue;
    // Before a link it would make an image.
    if (last === "!" && piece.startsWith("[")) pieces.push(`${pieces.pop()?.slice(0, -1)}\\!`);
    pieces.push(piece);
    last = piece.slice(-1);
  }
  return pieces.join("");
}

export function textOf(node: ElementContent): string {
  return node.type === "element" ? node.children.map(textOf).join("") : node.value;
}

function element(node: Element, before: string, next: ElementContent | undefined, open: string[]): string {
  const { tagName, properties, children } = node;
  if (tagName === "br") return "\n";
  if (tagName === "img") return `![${escaped(String(properties.alt))}](${target(properties.src)})`;
  if (tagName === "a") return `[${inline(children, open)}](${target(properties.href)})`;
  if (tagName === "code") {
    const code = textOf(node);
    return /^[^`|\n]+$/.test(code) && before !== "`" ? `\`${code}\`` : `<code>${escaped(code)}</code>`;
  }
  const delimiter = DELIMITERS[tagName];
  if (!delimiter) return inline(children, open);

  const content = inline(children, [...open, delimiter]);
  const after = next?.type === "element" ? (next.tagName === "br" ? "" : "*") : (next?.value[0] ?? "");
  const readable =
    BOUNDARY.test(before) && BOUNDARY.test(after) && !/^\s|\s$|^$/.test(content) && !open.includes(delimiter);
  // Where Markdown's marks would be misread, such as inside a word, it takes HTML.
  return readable ? delimiter + content + delimiter : `<${tagName}>${content}</${tagName}>`;
}

function escaped(text: string): string {
  return text.replace(/[ \t\r\n]+/g, " ").replace(/[\\`*_[\]<>~|#]|&(?![ ])/g, "\\$&");
}

function target(address: unknown): string {
  return String(address).replace(/[()]|&(?=#?\w+;)/g, "\\$&");
}
