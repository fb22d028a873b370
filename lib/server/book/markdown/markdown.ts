import { imageOnSite } from "../markup/prose";
import { bookTrees } from "../markup/whole";
import type { BookFormat } from "../volume";
import { blocks } from "./blocks";

/** Written from the HTML and not from what was typed, so that guessed speech is bold and typed markup stays text. */
export const MARKDOWN: BookFormat = {
  extension: "md",
  type: "text/markdown; charset=utf-8",
  async *write(volume, advance) {
    const medium = { words: volume.words, image: imageOnSite, portraits: false };
    for await (const tree of bookTrees(volume, medium, advance)) yield `${blocks([tree])}\n\n`;
  },
};
