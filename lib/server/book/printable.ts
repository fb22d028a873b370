import { toHtml } from "hast-util-to-html";
import { h } from "hastscript";
import { imageOnSite } from "./markup/prose";
import { STYLESHEET } from "./markup/stylesheet";
import { bookTrees } from "./markup/whole";
import type { BookFormat } from "./volume";

const PAGE = `:root { color-scheme: light dark; }
body { max-width: 36em; margin: 0 auto; padding: 0 1em; font: 1.1rem/1.5 Georgia, serif; }
.chapter { break-before: page; }
@page { margin: 2cm; @bottom-center { content: counter(page); } }
@page :first { @bottom-center { content: none; } }
@media print { body { font-size: 11pt; } }`;

/** The whole book as one plain page, for a browser to print or to save as a PDF. */
export const PRINTABLE: BookFormat = {
  extension: "html",
  type: "text/html; charset=utf-8",
  async *write(volume, advance) {
    const { title, language } = volume.campaign;
    const viewport = h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" });
    const head = h("head", h("meta", { charSet: "utf-8" }), viewport, h("title", title), h("style", STYLESHEET, PAGE));
    yield `<!doctype html><html lang="${language}">${toHtml(head)}<body><main>`;
    const medium = { words: volume.words, image: imageOnSite, portraits: true };
    for await (const tree of bookTrees(volume, medium, advance)) yield `${toHtml(tree)}\n`;
    yield "</main></body></html>";
  },
};
