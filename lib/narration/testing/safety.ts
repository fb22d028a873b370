import type { Element } from "hast";
import { fromHtml } from "hast-util-from-html";
import { toHtml } from "hast-util-to-html";
import { expect } from "vitest";
import { readHtml } from "../html/read";
import type { TextStyle } from "../style";

const STORY_ELEMENTS = "p br strong em span a img blockquote hr h3 h4 h5 h6".split(" ");
const MARKDOWN_ELEMENTS = [...STORY_ELEMENTS, ..."ul ol li del code pre table thead tbody tr th td".split(" ")];
const ATTRIBUTES = "dataWhisper dataTag href rel src alt loading start align colSpan tabIndex".split(" ");

/** Only the allowed elements, attributes and addresses. */
export function expectSafe(elements: Element[], style: TextStyle): void {
  for (const { tagName, properties } of elements) {
    expect(style.mode === "story" ? STORY_ELEMENTS : MARKDOWN_ELEMENTS).toContain(tagName);
    expect(ATTRIBUTES).toEqual(expect.arrayContaining(Object.keys(properties)));
    if (tagName === "img") expect(properties.src).toMatch(/^\/images\/\w+$/);
    if (tagName === "a") expect(properties.href).toMatch(properties.rel ? /^(https?|mailto):/ : /^\/(?![/\\\s])/);
  }
}

/** A browser has nothing to mend in it, and finds the tree that `readHtml` does. */
export function expectWellFormed(html: string): void {
  const { children } = fromHtml(html, { fragment: true });
  expect(html.replaceAll("<strong data-whisper>", '<strong data-whisper="">')).toBe(toHtml(children));
  const withoutPositions = JSON.stringify(children, (key, value) => (key === "position" ? undefined : value));
  expect(readHtml(html)).toEqual(JSON.parse(withoutPositions));
}
