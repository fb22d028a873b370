import type { Options } from "rehype-sanitize";

const TAG_NAMES = [
  ...(["p", "br", "strong", "em", "span", "a", "img", "blockquote", "hr", "h3", "h4", "h5", "h6"] as const),
  ...(["ul", "ol", "li", "del", "code", "pre", "table", "thead", "tbody", "tr", "th", "td"] as const),
];

export type TagName = (typeof TAG_NAMES)[number];

const align: [string, ...string[]] = ["align", "left", "center", "right"];

/** All that a text may become. With no class, id or style, nothing in it can pass for a roll card or a control. */
export const schema: Options = {
  tagNames: [...TAG_NAMES],
  attributes: {
    strong: ["dataWhisper"],
    span: ["dataTag"],
    a: ["href", "rel"],
    img: [["src", /^\/images\/[0-9a-z]{20}$/], "alt", ["loading", "lazy"]],
    ol: ["start"],
    table: [["tabIndex", 0]],
    th: [align],
    td: [align, "colSpan"],
  },
  protocols: { href: ["http", "https", "mailto"] },
  ancestors: {},
  required: {},
  clobber: [],
};
