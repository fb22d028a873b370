import { fromHtml } from "hast-util-from-html";
import type { Nodes } from "hast";
import rehypeStringify from "rehype-stringify";
import remarkBreaks from "remark-breaks";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import remarkRehype from "remark-rehype";
import { unified } from "unified";
import { expect, test } from "vitest";
import { MARKDOWN, read, textIn, wordsOf } from "../testing/reading";

const reference = unified().use([remarkParse, remarkGfm, remarkBreaks, remarkRehype, rehypeStringify]);

/** The elements, text and layout attributes of some HTML, without heading ranks or the spaces at the edges of text. */
function outline(node: Nodes): string {
  if (node.type === "text") return node.value.trim();
  const inside = "children" in node ? node.children.map(outline).filter(Boolean).join(" ") : "";
  if (node.type !== "element") return inside;
  const { href, align, start } = node.properties;
  return `<${[node.tagName.replace(/\d/, ""), href, align, start].filter((part) => part !== undefined)}: ${inside}>`;
}

test.each([
  "Uno\ndos  \ntres\\\ncuatro\n\ncinco",
  "# Uno #\n## Dos\nTres\n===\nCuatro\n---\n#cinco",
  "a\n\n---\n* * *\n___",
  "- a\n- b\n  - c\n    - d\n- e\n\nf",
  "- a\n\n- b\n\n  c",
  "- a\n  - b\n\n  - c\n- d",
  "- a\n\n  - b\n- c",
  "- a\nb\n+ c\n* d\n-\n- e",
  "- a\n\t- b\n-\tc",
  "Lista:\n1. a\n2. b\n   - c\n\n3) d",
  "0. a\n1. b",
  "Fue en\n1890. Ardía.",
  "> a\nb\n>\n> - c\n>> d\n\n> e",
  "1. a\n   ```\n   b\n\n   c\n   ```\n2. > d",
  "```\n*a* <b>\n~~~\n```\nb\n\n    c\n\n    d\ne",
  "~~~\nsin cerrar",
  "Tabla\n| a | b | c |\n|:--|:-:|--:|\n| **1** | `2\\|3` | x\\|y |\n| 4 | 5 |\n\nfin",
  "a | b\n--|--\n1 | 2\n# Fin",
  "a | b\n--|--|--",
  "*a* **b** ***c*** _d_ __e__ ~~f~~ ~g~",
  "*a **b** c* **a *b* c** *a**b**c* ***a** b* **a*",
  "a_b_c 2 * 3 * 4 ** a ** **(a)**b ~~~c~~~",
  "*a _b* c_",
  "`a` `` b`c `` `*d*` `e",
  "\\*a\\* \\# \\a &amp; &copy; &#233; &#xe9; &nada; &constructor;",
  "[a *b*](https://example.org/a_(b)) [c](</d e>) [f [g] h](/i) [j [k](/l)](/m)",
  "<https://example.org> <ana@example.org> ana@example.org. www.example.org, (https://example.org/a).",
  '—Hola —digo.\n"No" [Radio] [b]a[/b]',
])("reads like remark-gfm: %j", (text) => {
  const [ours, theirs] = [read(text, MARKDOWN).html, String(reference.processSync(text))];
  expect(outline(fromHtml(ours, { fragment: true }))).toBe(outline(fromHtml(theirs, { fragment: true })));
});

test.each([
  ["Normas:\n• uno\n•dos\n  • tres", ["uno", "dos tres", "tres"]],
  ["••• Fuerza", []],
  ["- [ ] uno\n- [x] dos", ["☐ uno", "☑ dos"]],
])("lists %j", (text, items) => {
  const listed = read(text, MARKDOWN).named("li");
  expect(listed.map((item) => textIn(item).trim().replace(/\s+/g, " "))).toEqual(items);
});

test.each([
  '[Radio]: Recibido "cambio"',
  "Dato[^1]\n\n[^1]: al pie\n\n[^2]: sin usar",
  "a | b\n-|-\nuno | dos | tres | cuatro",
  "```ficha de Ana\nvida\n```",
  "<div class=roll>\nuno <!-- dos --> </div>",
])("shows every word of %j", (text) => {
  expect(wordsOf(read(text, MARKDOWN).visible)).toEqual(wordsOf(text));
});

test("follows references and keeps their definitions in sight", () => {
  const { named, visible } = read("[uno][Mapa], [mapa][], [mapa], [mal]\n\n[mapa]: /a\n[mal]: javascript:x", MARKDOWN);
  expect(named("a").map((link) => link.properties.href)).toEqual(["/a", "/a", "/a"]);
  expect(visible).toBe("uno, mapa, mapa, [mal]\n[mapa]: /a\n[mal]: javascript:x");
});

test.each([
  `${"a|".repeat(3000)}\n${"-|".repeat(3000)}\n${"a\n".repeat(3000)}`,
  `[a]: /${"b".repeat(9000)}\n\n${"[a] ".repeat(2000)}`,
  `${"*a ".repeat(5000)}${"b* ".repeat(5000)}`,
])("keeps the HTML in proportion to the text (%#)", (text) => {
  expect(read(text, MARKDOWN).html.length).toBeLessThan(text.length * 20);
});
