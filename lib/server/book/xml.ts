import type { Element, ElementContent } from "xast";
import { toXml } from "xast-util-to-xml";

// The serialiser drops the other characters that XML cannot hold.
const NONCHARACTERS = /[\uFFFE\uFFFF]/g;

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

export function xmlOf(node: ElementContent): string {
  // XML forbids "]]>" in text, and nothing here writes CDATA.
  return toXml(node, { closeEmptyElements: true }).replace(NONCHARACTERS, "\uFFFD").replaceAll("]]>", "]]&gt;");
}

export function xmlDocument(root: Element): string {
  return `${XML_DECLARATION}${xmlOf(root)}\n`;
}
