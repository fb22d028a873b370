import type { Element, ElementContent, Properties } from "hast";
import { findAll } from "../inline/patterns";

const TOKEN = /<(\/?)([a-z][a-z\d]*)((?: [a-z-]+(?:="[^"]*")?)*)>|[^<]+/g;
const ATTRIBUTE = / ([a-z-]+)(?:="([^"]*)")?/g;
const CHARACTER_REFERENCE = /&#x([\dA-F]+);/g;
const EMPTY_ELEMENTS = new Set(["br", "hr", "img"]);
const PROPERTIES: Record<string, (value: string) => Properties> = {
  "data-tag": (dataTag) => ({ dataTag }),
  "data-whisper": (dataWhisper) => ({ dataWhisper }),
  rel: (value) => ({ rel: value.split(" ") }),
  start: (value) => ({ start: Number(value) }),
  colspan: (value) => ({ colSpan: Number(value) }),
  tabindex: (value) => ({ tabIndex: Number(value) }),
};

/**
 * The tree of HTML that `renderText` wrote, and of no other: every element is closed and every attribute quoted. A
 * browser's parser gives the same tree, but takes seconds over a post of many thousand elements.
 */
export function readHtml(html: string): ElementContent[] {
  const top: ElementContent[] = [];
  const open: Element[] = [];
  for (const [token, closing, tagName, attributes = ""] of html.matchAll(TOKEN)) {
    const siblings = open.at(-1)?.children ?? top;
    if (!tagName) siblings.push({ type: "text", value: decode(token) });
    else if (closing) open.pop();
    else {
      const element: Element = { type: "element", tagName, properties: propertiesOf(attributes), children: [] };
      siblings.push(element);
      if (!EMPTY_ELEMENTS.has(tagName)) open.push(element);
    }
  }
  return top;
}

function propertiesOf(attributes: string): Properties {
  const properties: Properties = {};
  for (const [, name = "", written = ""] of findAll(ATTRIBUTE, attributes)) {
    const value = decode(written);
    Object.assign(properties, PROPERTIES[name]?.(value) ?? { [name]: value });
  }
  return properties;
}

function decode(text: string): string {
  if (!text.includes("&")) return text;
  return text.replace(CHARACTER_REFERENCE, (_, hexadecimal: string) => String.fromCodePoint(parseInt(hexadecimal, 16)));
}
