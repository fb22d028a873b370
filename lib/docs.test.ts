import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { toString } from "mdast-util-to-string";
import { unified } from "unified";
import { expect, test } from "vitest";
import { nodesOfType } from "./narration/nodes";

const ROOT = join(import.meta.dirname, "..");
const DOCS = readdirSync(join(ROOT, "docs"), { recursive: true }).map((name) => join("docs", name));
const PAGES = ["README.md", "SECURITY.md", ...DOCS.filter((name) => name.endsWith(".md"))];

const parser = unified().use(remarkParse).use(remarkGfm);
const trees = new Map(PAGES.map((page) => [page, parser.parse(readFileSync(join(ROOT, page), "utf8"))]));

function linksOf(page) {
  const tree = trees.get(page);
  return [...nodesOfType(tree, "link"), ...nodesOfType(tree, "image")]
    .filter(({ url }) => !/^\w+:/.test(url))
    .map(({ url }) => {
      const [path, fragment] = url.split("#");
      return { page, file: path ? join(dirname(page), path) : page, fragment };
    });
}

/** As GitHub makes them. */
function anchorsOf(page) {
  return nodesOfType(trees.get(page), "heading").map((heading) =>
    toString(heading)
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

const links = PAGES.flatMap(linksOf);

test("every relative link in the docs leads to a file, and to a heading in it", () => {
  const resolves = ({ file, fragment }) =>
    existsSync(join(ROOT, file)) && (!fragment || anchorsOf(file).includes(fragment));
  expect(links.filter((link) => !resolves(link))).toEqual([]);
});

test("every page and picture of the docs is linked from another page", () => {
  const linked = links.filter(({ page, file }) => page !== file).map(({ file }) => file);
  expect(DOCS.filter((name) => /\.(md|png|webp)$/.test(name) && !linked.includes(name))).toEqual([]);
});
