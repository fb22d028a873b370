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
  const imageIds = distinct(nodesOfType(tree, "image").map((image) => uploadedImageId(image.url)));
  const quotedPostIds = distinct(quotedUrls(tree).map(linkedPostId));
  return { html: toHtml(tree), imageIds, quotedPostIds };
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
