import { fromHtml } from "hast-util-from-html";
import { expect, test } from "vitest";
import { asHtml } from "./letter";

const within = (node) => [node, ...(node.children ?? []).flatMap(within)];

test("a letter's HTML has its subject, each paragraph and each link, all as text", () => {
  const url = "https://example.org/?a=1&b=2";
  const paragraphs = [{ text: "Salt & <b>rum</b>" }, { text: "Open it", url }];
  const nodes = within(fromHtml(asHtml({ to: "a@example.org", subject: "</title>News", paragraphs }, "en")));
  expect(nodes.filter(({ type }) => type === "text").map(({ value }) => value)).toEqual([
    "</title>News",
    "Bitácora",
    "Salt & <b>rum</b>",
    "Open it",
  ]);
  expect(nodes.filter(({ tagName }) => tagName === "a").map(({ properties }) => properties.href)).toEqual([url]);
});
