import type { Element } from "hast";
import { isLinkTarget } from "../targets";

export interface Formatting {
  bold: boolean;
  italic: boolean;
  keepsLineBreaks: boolean;
  href?: string;
}

export const UNFORMATTED: Formatting = { bold: false, italic: false, keepsLineBreaks: false };

const LIGHTEST_BOLD = 600;

/** An inline style outranks the element: Google Docs wraps everything in a `<b>` of normal weight. */
export function formattingInside(element: Element, outside: Formatting): Formatting {
  const { tagName, properties } = element;
  const weight = styleOf(element, "font-weight");
  const slant = styleOf(element, "font-style");
  const whiteSpace = styleOf(element, "white-space");
  const href = tagName === "a" && typeof properties.href === "string" ? properties.href.trim() : "";
  return {
    bold: weight
      ? weight.startsWith("bold") || Number(weight) >= LIGHTEST_BOLD
      : outside.bold || /^(?:b|strong)$/.test(tagName),
    italic: slant ? /^(?:italic|oblique)/.test(slant) : outside.italic || /^(?:i|em)$/.test(tagName),
    keepsLineBreaks: whiteSpace ? whiteSpace.startsWith("pre") : outside.keepsLineBreaks || tagName === "pre",
    href: isLinkTarget(href) ? href : outside.href,
  };
}

function styleOf({ properties }: Element, property: string): string | undefined {
  const declarations = String(properties.style ?? "")
    .toLowerCase()
    .split(";");
  const value = declarations
    .map((declaration) => declaration.split(/[:!]/).map((part) => part.trim()))
    .findLast(([name]) => name === property)?.[1];
  return value === "inherit" ? undefined : value;
}
