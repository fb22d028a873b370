import type { Element, Properties } from "hast";
import rehypeSanitize from "rehype-sanitize";
import { schema, type TagName } from "./schema";

const ATTRIBUTE_NAMES: Record<string, string> = {
  dataTag: "data-tag",
  dataWhisper: "data-whisper",
  colSpan: "colspan",
  tabIndex: "tabindex",
};
const SPECIAL_IN_TEXT = /[<&]/g;
const SPECIAL_IN_ATTRIBUTE = /["&'`]/g;

const sanitise = rehypeSanitize(schema);

/** `content` is HTML already. */
export function element(tagName: TagName, content: string, properties?: Properties): string {
  return `${properties ? openingTag(tagName, properties) : `<${tagName}>`}${content}</${tagName}>`;
}

/** The only way to write an attribute, so that each passes the sanitiser. */
export function openingTag(tagName: TagName, properties: Properties): string {
  const unsafe: Element = { type: "element", tagName, properties, children: [] };
  const [safe] = sanitise({ type: "root", children: [unsafe] }).children;
  const attributes = Object.entries(safe?.type === "element" ? safe.properties : {}).map(([property, value]) => {
    const name = ATTRIBUTE_NAMES[property] ?? property;
    const text = Array.isArray(value) ? value.join(" ") : String(value);
    return value === true ? ` ${name}` : ` ${name}="${escape(text, SPECIAL_IN_ATTRIBUTE)}"`;
  });
  return `<${tagName}${attributes.join("")}>`;
}

export function escapeText(text: string): string {
  return escape(text, SPECIAL_IN_TEXT);
}

function escape(text: string, special: RegExp): string {
  // Most texts need nothing, and looking costs far less than replacing.
  if (text.search(special) < 0) return text;
  return text.replace(special, (character) => `&#x${character.charCodeAt(0).toString(16).toUpperCase()};`);
}
