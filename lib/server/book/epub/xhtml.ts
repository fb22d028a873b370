import type { Element } from "hast";
import { toXast } from "hast-util-to-xast";
import { h } from "hastscript";
import type { Element as XmlElement } from "xast";
import { XML_DECLARATION, xmlOf } from "../xml";

export const STYLESHEET_FILE = "book.css";
// Older e-readers refuse a file of over 300 kB, and slow down well before.
const FILE_BYTES = 120_000;

export function xhtmlOf(tree: Element): string {
  const element = toXast(tree) as XmlElement;
  return xmlOf({ ...element, attributes: { ...element.attributes, xmlns: undefined } });
}

/** `body` is XHTML already. */
export function xhtmlFile(title: string, language: string, body: string): string {
  const head = h("head", h("title", title), h("link", { rel: "stylesheet", type: "text/css", href: STYLESHEET_FILE }));
  const namespaces = 'xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops"';
  const html = `<html ${namespaces} lang="${language}" xml:lang="${language}">`;
  return `${XML_DECLARATION}<!DOCTYPE html>\n${html}${xhtmlOf(head)}<body>\n${body}</body></html>\n`;
}

/** The bodies of as many files as a chapter needs. They part between passages, and never right after the heading. */
export async function* bodiesOf(trees: AsyncIterable<Element>): AsyncGenerator<string> {
  let [body, bytes, count] = ["", 0, 0];
  for await (const tree of trees) {
    const part = `${xhtmlOf(tree)}\n`;
    const size = Buffer.byteLength(part);
    if (++count > 2 && bytes + size > FILE_BYTES) {
      yield body;
      [body, bytes] = ["", 0];
    }
    body += part;
    bytes += size;
  }
  yield body;
}

/** XHTML has no `align`. */
export function withStyledCell(element: Element): Element {
  const { align, ...properties } = element.properties;
  return align ? { ...element, properties: { ...properties, style: `text-align: ${align}` } } : element;
}
