// A text inside the limits can hold 50,000 elements, too many to copy into a tree for remark-rehype and into another for
// the sanitiser. So HTML is written directly: tags from this file, text escaped, and attributes through the sanitiser.
import type { Link, List, Nodes, Table, TableRow } from "mdast";
import { isLocalTarget } from "../targets";
import { element, escapeText, openingTag } from "./tags";

/** The page's own title and sections take h1 and h2. */
const HEADINGS = ["h3", "h4", "h5"] as const;
const EXTERNAL_REL = ["nofollow", "ugc", "noopener", "noreferrer"];
/** What an address may not hold as it is. An escape that is already there stands. */
const UNSAFE_IN_ADDRESS = /%(?![\dA-Za-z]{2})|[^!#$%&-;=?-Z_a-z~]/gu;
const WHISPER = openingTag("strong", { dataWhisper: true });
/** A wide table scrolls, which a keyboard can do only to what takes the focus. */
const TABLE = openingTag("table", { tabIndex: 0 });

export function toHtml(node: Nodes): string {
  switch (node.type) {
    case "text":
      return withLineBreaks(escapeText(node.value));
    case "root":
      return blocks(node.children);
    case "blockquote":
      return element("blockquote", blocks(node.children));
    case "paragraph":
      return element("p", inline(node.children));
    case "heading":
      return element(HEADINGS[node.depth - 1] ?? "h6", inline(node.children));
    case "thematicBreak":
      return "<hr>";
    case "code":
      return element("pre", element("code", endLine(escapeText(node.value))));
    case "list":
      return list(node);
    case "table":
      return table(node);
    case "speech":
      return `${node.whispered ? WHISPER : "<strong>"}${inline(node.children)}</strong>`;
    case "strong":
      return element("strong", inline(node.children));
    case "thought":
    case "emphasis":
      return element("em", inline(node.children));
    case "delete":
      return element("del", inline(node.children));
    case "inlineCode":
      return element("code", escapeText(node.value));
    case "tag":
      return element("span", escapeText(node.value), { dataTag: node.value });
    case "link":
      return link(node);
    case "image":
      return openingTag("img", { src: node.url, alt: node.alt ?? "", loading: "lazy" });
    default:
      throw new Error(`No parser here makes a ${node.type}`);
  }
}

function blocks(nodes: Nodes[]): string {
  return nodes.map(toHtml).join("\n");
}

function inline(nodes: Nodes[]): string {
  let html = "";
  for (const node of nodes) html += toHtml(node);
  return html;
}

function withLineBreaks(html: string): string {
  return html.includes("\n") ? html.replaceAll("\n", "<br>\n") : html;
}

function link({ url, children }: Link): string {
  const href = url
    // The sanitiser knows schemes in lower case only, and phones capitalise the first letter.
    .replace(/^[a-z]+:/i, (scheme) => scheme.toLowerCase())
    .replace(UNSAFE_IN_ADDRESS, (character) => encodeURIComponent(character.toWellFormed()));
  return element("a", inline(children), isLocalTarget(url) ? { href } : { href, rel: EXTERNAL_REL });
}

function list({ ordered, start, spread, children }: List): string {
  let items = "";
  for (const item of children) {
    let content = "";
    for (const block of item.children) {
      content += block.type === "paragraph" && !spread ? inline(block.children) : toHtml(block);
      if (block.type !== "list") content = endLine(content);
    }
    items += element("li", content);
  }
  return element(ordered ? "ol" : "ul", items, typeof start === "number" && start !== 1 ? { start } : undefined);
}

function table({ align, children }: Table): string {
  const columns = align ?? [];
  const openings = new Map<string, string>();
  function cell(tagName: "th" | "td", content: string, column: number, colSpan = 1): string {
    const alignment = columns[column] ?? undefined;
    const key = tagName + (colSpan > 1 ? colSpan : alignment);
    const opening = openings.get(key) ?? openingTag(tagName, colSpan > 1 ? { colSpan } : { align: alignment });
    openings.set(key, opening);
    return `${opening}${endLine(content)}</${tagName}>`;
  }
  function row(tagName: "th" | "td", { children: cells }: TableRow): string {
    const written = cells.map((one, column) => cell(tagName, inline(one.children), column));
    // Padded cell by cell, short rows would let a small text make millions of them.
    if (cells.length < columns.length) written.push(cell(tagName, "", cells.length, columns.length - cells.length));
    return element("tr", written.join(""));
  }
  const [head = "", ...body] = children.map((one, index) => row(index === 0 ? "th" : "td", one));
  return `${TABLE}${element("thead", head)}${body.length > 0 ? element("tbody", body.join("")) : ""}</table>`;
}

/** Keeps the words of neighbouring items and cells apart for whoever reads only the text of the HTML. */
function endLine(html: string): string {
  return html === "" ? "" : `${html}\n`;
}
