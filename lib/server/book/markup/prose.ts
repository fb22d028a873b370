import type { Element, ElementContent } from "hast";
import { h } from "hastscript";
import { readHtml } from "@/lib/narration/html/read";
import { paths } from "@/lib/paths";
import { publicUrl } from "@/lib/server/site/settings";
import { imageIdOf } from "../glimpse";
import { strictAddress } from "./address";
import type { Words } from "./words";

/** What differs from one kind of file to another. */
export interface Medium {
  words: Words;
  /** Where the file finds an image. Null if it cannot show it, and then links to it on the site. */
  image(id: string): Promise<string | null> | string | null;
  portraits: boolean;
  /** A last change to each element of a text. */
  adapt?(element: Element): Element;
}

export function imageOnSite(id: string): string {
  return publicUrl(paths.image(id));
}

/** A post's HTML, made fit to be read away from the site and without its stylesheet. */
export function portableProse(html: string, medium: Medium): Promise<ElementContent[]> {
  return portableNodes(readHtml(html), medium, false);
}

async function portableNodes(nodes: ElementContent[], medium: Medium, inLink: boolean): Promise<ElementContent[]> {
  const made: ElementContent[] = [];
  for (const node of nodes) made.push(node.type === "element" ? await portableElement(node, medium, inLink) : node);
  return made;
}

async function portableElement(element: Element, medium: Medium, inLink: boolean): Promise<Element> {
  const { tagName, properties } = element;
  if (tagName === "img") {
    const [id, alt] = [imageIdOf(element), String(properties.alt ?? "")];
    const src = await medium.image(id);
    const label = `[${alt || medium.words.t("book.image")}]`;
    return src ? h("img", { src, alt }) : inLink ? h("span", label) : h("a", { href: imageOnSite(id) }, label);
  }
  const children = await portableNodes(element.children, medium, inLink || tagName === "a");
  if ("dataTag" in properties) return h(tagName, { dataTag: String(properties.dataTag) }, "[", children, "]");
  if ("dataWhisper" in properties) return h(tagName, { dataWhisper: "" }, h("em", children));
  if (tagName === "a") {
    const typed = String(properties.href ?? "");
    const href = typed && strictAddress(typed);
    return href ? h("a", { href }, children) : h("span", children, typed && ` <${typed}>`);
  }
  const kept = { ...element, children };
  return medium.adapt?.(kept) ?? kept;
}
