import type { Element } from "xast";
import { toXml } from "xast-util-to-xml";

// The serialiser drops the other characters that XML cannot hold.
const NONCHARACTERS = /[\uFFFE\uFFFF]/g;

export function xmlDocument(root: Element, doctype = ""): string {
  // XML forbids "]]>" in text. Nothing here writes CDATA, or ends a tag in a bracket.
  const body = toXml(root, { closeEmptyElements: true }).replace(NONCHARACTERS, "").replaceAll("]]>", "]]&gt;");
  return `<?xml version="1.0" encoding="UTF-8"?>\n${doctype}${body}\n`;
}
