import type { Nodes } from "hast";
import { readHtml } from "@/lib/narration/html/read";
import { cleanLine } from "@/lib/text";

const LENGTH = 300;

/** The opening of a rendered post on one line, without what it quotes. */
export function excerptOf(html: string): string {
  const letters = [...cleanLine(readHtml(html).map(textOf).join(""))];
  if (letters.length <= LENGTH) return letters.join("");
  const lastSpace = letters.lastIndexOf(" ", LENGTH);
  return `${letters.slice(0, lastSpace > LENGTH / 2 ? lastSpace : LENGTH).join("")}…`;
}

function textOf(node: Nodes): string {
  if (node.type === "text") return node.value;
  if (node.type === "element" && ["br", "blockquote"].includes(node.tagName)) return " ";
  return "children" in node ? node.children.map(textOf).join("") : "";
}
