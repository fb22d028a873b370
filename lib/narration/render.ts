import type { Root } from "mdast";
import type { PluggableList } from "unified";
import { toHtml } from "./html/to-html";
import { remarkMarkdownBlocks } from "./markdown/blocks";
import { remarkMarkdownInline } from "./markdown/inline";
import { nodesOfType } from "./nodes";
import { readTree } from "./read-tree";
import { storyPlugins } from "./story/plugins";
import { remarkVoices } from "./story/voices";
import type { TextStyle } from "./style";
import { linkedPostId, uploadedImageId } from "./targets";

export interface RenderedText {
  html: string;
  imageIds: string[];
  /** The posts that are linked from inside a quote. */
  quotedPostIds: string[];
}

/** Refuses with `textTooLong`, `textTooDeep` or `privateMarkup`; any other text renders. */
export function renderText(text: string, style: TextStyle): RenderedText {
  const tree = readTree(text, pluginsFor(style));
  const html = toHtml(tree);
  // Most texts have neither, and searching the HTML is far quicker than searching the tree.
  const images = html.includes("<img") ? nodesOfType(tree, "image") : [];
  const quoted = html.includes('href="/posts/') ? quotedUrls(tree) : [];
  return {
    html,
    imageIds: distinct(images.map((image) => uploadedImageId(image.url))),
    quotedPostIds: distinct(quoted.map(linkedPostId)),
  };
}

/** The same HTML, with a string for each paragraph, quote, list or other block. */
export function renderBlocks(text: string, style: TextStyle): string[] {
  return readTree(text, pluginsFor(style)).children.map(toHtml);
}

function pluginsFor(style: TextStyle): PluggableList {
  return style.mode === "story" ? [...storyPlugins(style), remarkVoices] : [remarkMarkdownBlocks, remarkMarkdownInline];
}

function quotedUrls(tree: Root): string[] {
  return nodesOfType(tree, "blockquote").flatMap((quote) => nodesOfType(quote, "link").map((link) => link.url));
}

function distinct(ids: (string | undefined)[]): string[] {
  return [...new Set(ids)].filter((id) => id !== undefined);
}
