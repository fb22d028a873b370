import type { Element, Nodes } from "hast";
import { fromHtml } from "hast-util-from-html";
import { renderText } from "../render";
import type { TextStyle } from "../style";

export const STORY: TextStyle = { mode: "story", dialogue: "dashes", guess: true };
export const QUOTES: TextStyle = { ...STORY, dialogue: "quotes" };
export const UNGUESSED: TextStyle = { ...STORY, guess: false };
export const MARKDOWN: TextStyle = { ...STORY, mode: "markdown" };
export const IMAGE_ID = "0123456789abcdefghij";

export function wordsOf(text: string): string[] {
  return text.normalize("NFC").match(/[\p{L}\p{N}]+/gu) ?? [];
}

export function textIn(node: Nodes): string {
  if (node.type === "text") return node.value;
  return "children" in node ? node.children.map(textIn).join("") : "";
}

function elementsIn(node: Nodes): Element[] {
  const inside = "children" in node ? node.children.flatMap(elementsIn) : [];
  return node.type === "element" ? [node, ...inside] : inside;
}

/** What a browser makes of a text's HTML. */
export function read(text: string, style: TextStyle = STORY) {
  const rendered = renderText(text, style);
  const tree = fromHtml(rendered.html, { fragment: true });
  const elements = elementsIn(tree);
  const named = (tagName: string) => elements.filter((element) => element.tagName === tagName);
  return {
    ...rendered,
    elements,
    named,
    visible: textIn(tree),
    speech: named("strong").map(textIn),
    thought: named("em").map(textIn),
    tags: named("span").map((span) => span.properties.dataTag),
  };
}
