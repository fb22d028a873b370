import { expect, test } from "vitest";
import { excerptOf } from "./excerpt";
import { readPassage } from "./passage";
import { readQuery } from "./query";

const shown = (text, query) =>
  excerptOf(text, readQuery(query))
    .map(({ text, match }) => (match ? `[${text}]` : text))
    .join("");
const numbers = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index).join(" ");

test.each([
  ["—¡El Cañón!\n\nOtro cañón.\n", "canon", "—¡El [Cañón]! Otro [cañón]."],
  ["Toma\u0301s y Tomasa", "TOMÁS", "[Toma\u0301s] y Tomasa"],
  ["Tomás y Tomasa", "tom*", "[Tomás] y [Tomasa]"],
  ["Tomás y Tom", "*tom*", "Tomás y [Tom]"],
  ["sal y sal, gorda", '"sal gorda" gorda', "sal y [sal, gorda]"],
  ["Søren in ŁÓDŹ", "soren lodz", "[Søren] in [ŁÓDŹ]"],
  ["trea\u00ADsure", "treasure", "[trea\u00ADsure]"],
  ["...", "", "..."],
  [numbers(1, 100), "50", `… ${numbers(40, 49)} [50] ${numbers(51, 79)} …`],
  [numbers(1, 100), "", `${numbers(1, 40)} …`],
])("%j searched for %j", (text, query, expected) => {
  expect(shown(text, query)).toBe(expected);
});

test("an excerpt is short and holds its match, however long the words around it", () => {
  const excerpt = shown(`${"a".repeat(9000)} needle ${"b".repeat(9000)}`, "needle");
  expect(excerpt).toContain("[needle]");
  expect(excerpt.length).toBeLessThan(700);
});

test("a passage is the text that a reader sees", () => {
  const html = '<p>1 &#x3C; 2<span data-tag="a>b">tag</span><strong>Hi <a href="/x">you</a></strong></p>';
  expect(readPassage([{ html, isStory: true }])).toEqual({ text: "1 < 2 tag Hi you\n", spoken: "          Hi you " });
});

test("a query is cleaned as a post is, so a byte order mark parts no word", () => {
  expect(readQuery("alba\ufefftros")).toEqual([{ words: ["albatros"], prefix: false }]);
});
