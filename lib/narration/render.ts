import type { Root } from "mdast";
import rehypeSanitize from "rehype-sanitize";
import rehypeStringify from "rehype-stringify";
import remarkRehype from "remark-rehype";
import { type PluggableList, unified } from "unified";
import { handlers } from "./html/handlers";
import { schema } from "./html/schema";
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

const toHtml = unified().use(remarkRehype, { handlers }).use(rehypeSanitize, schema).use(rehypeStringify).freeze();

/** Refuses with `textTooLong`, `textTooDeep` or `privateMarkup`; any other text renders. */
export function renderText(text: string, style: TextStyle): RenderedText {
  const tree = readTree(text, pluginsFor(style));
  const imageIds = distinct(nodesOfType(tree, "image").map((image) => uploadedImageId(image.url)));
  const quotedPostIds = distinct(quotedUrls(tree).map(linkedPostId));
  return { html: toHtml.stringify(toHtml.runSync(tree)), imageIds, quotedPostIds };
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
