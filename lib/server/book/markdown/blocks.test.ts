import fc from "fast-check";
import { fromHtml } from "hast-util-from-html";
import rehypeStringify from "rehype-stringify";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import remarkRehype from "remark-rehype";
import { unified } from "unified";
import { expect, test } from "vitest";
import { renderText } from "@/lib/narration/render";
import { jumbles, RUNS } from "@/lib/narration/testing/texts";
import { blocks } from "./blocks";

const WITH_HTML = { allowDangerousHtml: true };
const remark = unified().use([remarkParse, remarkGfm, [remarkRehype, WITH_HTML], [rehypeStringify, WITH_HTML]]);
const KEPT = /^(strong|em|del|code|pre|blockquote|li|h\d|th|td)$/;

const tree = (html) => fromHtml(html, { fragment: true });
const written = (text, mode) => {
  const { html } = renderText(text, { mode, dialogue: "dashes", guess: true });
  return { html, markdown: blocks(tree(html).children) };
};

/** Each character that shows, with the elements that it is in. */
function letters(node, within = []) {
  if (node.type === "text")
    return [...node.value.replace(/\s/g, "")].map((letter) => `${letter} ${[...new Set(within)].sort()}`);
  return node.children.flatMap((child) => letters(child, KEPT.test(node.tagName) ? [...within, node.tagName] : within));
}

test.each(["story", "markdown"])("remark reads any %s text back with the same letters, marked the same", (mode) => {
  fc.assert(
    fc.property(jumbles, (text) => {
      const { html, markdown } = written(text, mode);
      expect(letters(tree(String(remark.processSync(markdown)))), markdown).toEqual(letters(tree(html)));
    }),
    RUNS,
  );
});

test.each([
  ["story", "—Ven —digo.\n1. *No*", "—**Ven** —digo.\\\n1\\. *No*"],
  ["story", "in**si**de, hey\\![up](/a)", "in<strong>si</strong>de, hey\\![up](/a)"],
  ["markdown", "3. a\n   - b\n4. `c`", "3. a\n   \n   - b\n4. `c`"],
  ["markdown", "| a | b |\n| - | -: |\n| 1 \\| 2 |", "| a | b |\n| --- | --: |\n| 1 \\| 2 |  |"],
  ["markdown", "> ````\n> ```\n> ````", "> ````\n> ```\n> ````"],
])("the %s text %j is written as %j", (mode, text, expected) => expect(written(text, mode).markdown).toBe(expected));
