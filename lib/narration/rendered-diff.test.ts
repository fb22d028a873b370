import { expect, test } from "vitest";
import { renderedDiff } from "./rendered-diff";

test("changed words keep the look that they had, and no markup shows", () => {
  expect(renderedDiff("<p>I say <strong>stop now</strong></p>", "<p>I say <strong>run now</strong></p>")).toEqual([
    { kind: "same", text: "I say ", look: {} },
    { kind: "removed", text: "stop", look: { strong: true } },
    { kind: "added", text: "run", look: { strong: true } },
    { kind: "same", text: " now", look: { strong: true } },
  ]);
});

test.each([
  ["<em>Liar</em>", "<strong>Liar</strong>", { em: true }, { strong: true }],
  ['<a href="/a">Map</a>', '<a href="/b">Map</a>', { href: "/a" }, { href: "/b" }],
  ['<img src="/images/a" alt="Map">', '<img src="/images/b" alt="Map">', { href: "/images/a" }, { href: "/images/b" }],
])("a change from %s to %s shows, though its words are the same", (before, after, was, is) => {
  expect(renderedDiff(`<p>${before}</p>`, `<p>${after}</p>`)).toMatchObject([
    { kind: "removed", look: was },
    { kind: "added", look: is },
  ]);
});

test("paragraphs stay apart, and a text that did not change is whole", () => {
  const html = '<p>One 🎲</p>\n<p><span data-tag="Low">Low</span> two</p>';
  expect(renderedDiff(html, html)).toEqual([
    { kind: "same", text: "One 🎲\n\n", look: {} },
    { kind: "same", text: "Low", look: { tag: true } },
    { kind: "same", text: " two", look: {} },
  ]);
});
