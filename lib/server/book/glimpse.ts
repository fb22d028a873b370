import type { Element, Nodes } from "hast";
import { fromHtml } from "hast-util-from-html";
import { uploadedImageId } from "@/lib/narration/targets";

// Enough for a few lines, so that a scene's page does not pay for parsing a long post.
const OPENING_LENGTH = 1500;

/** How a post's HTML begins: its words, and its first picture. */
export function glimpse(html: string): { text: string; imageId: string | undefined } {
  const tree = fromHtml(html.slice(0, OPENING_LENGTH), { fragment: true });
  const [imageId] = imageIdsIn(tree);
  return { text: wordsOf(tree).trim(), imageId };
}

function imageIdsIn(node: Nodes): string[] {
  if (node.type === "element" && node.tagName === "img") return [imageIdOf(node)];
  return "children" in node ? node.children.flatMap(imageIdsIn) : [];
}

/** The sanitiser lets no other image through than an upload. */
export function imageIdOf(image: Element): string {
  return uploadedImageId(String(image.properties.src)) ?? "";
}

function wordsOf(node: Nodes): string {
  if (node.type === "text") return node.value;
  const words = "children" in node ? node.children.map(wordsOf).join("") : "";
  return node.type === "element" && "dataTag" in node.properties ? `[${words}]` : words;
}
