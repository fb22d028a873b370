import type { Nodes } from "hast";
import { readHtml } from "@/lib/narration/html/read";
import { shorten } from "@/lib/shorten";

const LENGTH = 300;

/** The opening of a rendered post on one line, without what it quotes. */
export function excerptOf(html: string): string {
  return shorten(readHtml(html).map(textOf).join(""), LENGTH);
}

function textOf(node: Nodes): string {
  if (node.type === "text") return node.value;
  if (node.type === "element" && ["br", "blockquote"].includes(node.tagName)) return " ";
  return "children" in node ? node.children.map(textOf).join("") : "";
}
