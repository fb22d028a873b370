import type { Element, ElementContent, Properties } from "hast";
import type { Blockquote, Heading, Image, Link, List, Table, TableRow, Text } from "mdast";
import { defaultHandlers, type Options } from "remark-rehype";
import type { Speech, Tag, Thought } from "../nodes";
import { isLocalTarget } from "../targets";

export type State = Parameters<typeof defaultHandlers.root>[0];

/** The page's own title and sections take h1 and h2. */
const HEADING_OFFSET = 2;
const EXTERNAL_REL = ["nofollow", "ugc", "noopener", "noreferrer"];

/** How our own nodes become HTML, and the standard ones that differ from remark-rehype's. */
export const handlers: NonNullable<Options["handlers"]> = {
  speech: (state, node: Speech) => element("strong", state.all(node), node.whispered ? { dataWhisper: true } : {}),
  thought: (state, node: Thought) => element("em", state.all(node)),
  tag: (_, { value }: Tag) => element("span", [{ type: "text", value }], { dataTag: value }),
  heading: (state, node: Heading) => element(`h${Math.min(6, node.depth + HEADING_OFFSET)}`, state.all(node)),
  image: (_, { url, alt }: Image) => element("img", [], { src: url, alt: alt ?? "", loading: "lazy" }),
  text: (_, node: Text) => withLineBreaks(node.value),
  blockquote: (state, node: Blockquote) => element("blockquote", state.wrap(state.all(node))),
  link,
  list,
  table,
};

function element(tagName: string, children: ElementContent[], properties: Properties = {}): Element {
  return { type: "element", tagName, properties, children };
}

function withLineBreaks(text: string): ElementContent[] {
  if (!text.includes("\n")) return text === "" ? [] : [{ type: "text", value: text }];
  const [first = "", ...others] = text.split("\n");
  const nodes: ElementContent[] = [{ type: "text", value: first }];
  for (const line of others) nodes.push(element("br", []), { type: "text", value: `\n${line}` });
  return nodes;
}

function link(state: State, node: Link): Element {
  // The sanitiser knows schemes in lower case only, and phones capitalise the first letter.
  const url = node.url.replace(/^[a-z]+:/i, (scheme) => scheme.toLowerCase());
  const anchor = defaultHandlers.link(state, { ...node, url });
  if (!isLocalTarget(url)) anchor.properties.rel = EXTERNAL_REL;
  return anchor;
}

/** The standard handler looks through the whole list again for each item. */
function list(state: State, node: List): Element {
  const items = node.children.map((item) => {
    const content: ElementContent[] = [];
    for (const block of item.children) {
      const isTight = block.type === "paragraph" && !node.spread;
      const converted = isTight ? state.all(block) : (state.one(block, item) ?? []);
      if (Array.isArray(converted)) for (const child of converted) content.push(child);
      else content.push(converted);
      if (block.type !== "list") endLine(content);
    }
    return element("li", content);
  });
  const start = node.start ?? 1;
  return element(node.ordered ? "ol" : "ul", items, start === 1 ? {} : { start });
}

/** The standard handler pads every short row cell by cell, so a small text could make millions of them. */
function table(state: State, node: Table): Element {
  const align = node.align ?? [];
  const alignment = (column: number): Properties => (align[column] ? { align: align[column] } : {});
  const row = (tagName: string, { children }: TableRow): Element => {
    const cells = children.map((cell, column) => element(tagName, endLine(state.all(cell)), alignment(column)));
    const missing = align.length - cells.length;
    if (missing > 0) cells.push(element(tagName, [], missing > 1 ? { colSpan: missing } : alignment(cells.length)));
    return element("tr", cells);
  };
  const rows = node.children.map((child, index) => row(index === 0 ? "th" : "td", child));
  const body = rows.length > 1 ? [element("tbody", rows.slice(1))] : [];
  return element("table", [element("thead", rows.slice(0, 1)), ...body]);
}

/** Keeps the words of neighbouring items and cells apart for whoever reads only the text of the HTML. */
function endLine(content: ElementContent[]): ElementContent[] {
  const last = content.at(-1);
  if (last?.type === "text") last.value += "\n";
  else if (last) content.push({ type: "text", value: "\n" });
  return content;
}
