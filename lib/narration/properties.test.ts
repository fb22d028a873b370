import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Refusal } from "@/lib/refusal";
import { renderText } from "./render";
import { IMAGE_ID, MARKDOWN, QUOTES, read, STORY, UNGUESSED } from "./testing/reading";
import { jumbles, knownWordsIn, RUNS, textsOf } from "./testing/texts";

const STORY_ELEMENTS = "p br strong em span a img blockquote hr h3 h4 h5 h6".split(" ");
const MARKDOWN_ELEMENTS = [...STORY_ELEMENTS, ..."ul ol li del code pre table thead tbody tr th td".split(" ")];
const ATTRIBUTES = "dataWhisper dataTag href rel src alt loading start align colSpan".split(" ");

const markup = textsOf([
  ...["<script>", "<p id=a>", '" onclick="a', "[", "![", "](", ")", "<", ">", "\\", "/", "\t", "\n", "&#47;", "```a"],
  ...["javascript:", "https://", "a.es", `/images/${IMAGE_ID}`, "[a]: ", "[a]", "[^a]", "- [x] ", "**", " "],
]);

describe.each([STORY, QUOTES, UNGUESSED, MARKDOWN])("$mode, $dialogue, guessing $guess", (style) => {
  test("throws nothing but a refusal", () => {
    fc.assert(
      fc.property(fc.oneof(jumbles, fc.string({ unit: "binary" })), (text) => {
        try {
          renderText(text, style);
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
        }
      }),
      RUNS,
    );
  });

  test("loses no word", () => {
    fc.assert(
      fc.property(jumbles, (text) => {
        expect(knownWordsIn(read(text, style).visible)).toEqual(knownWordsIn(text));
      }),
      RUNS,
    );
  });

  test("makes only the allowed elements, attributes and links", () => {
    fc.assert(
      fc.property(fc.oneof(jumbles, markup), (text) => {
        for (const { tagName, properties } of read(text, style).elements) {
          expect(style.mode === "story" ? STORY_ELEMENTS : MARKDOWN_ELEMENTS).toContain(tagName);
          expect(ATTRIBUTES).toEqual(expect.arrayContaining(Object.keys(properties)));
          if (tagName === "a") expect(properties.href).toMatch(properties.rel ? /^(https?|mailto):/ : /^\/(?![/\\\s])/);
        }
      }),
      RUNS,
    );
  });

  test("is blind to CRLF, non-breaking spaces, a BOM and decomposed accents", () => {
    fc.assert(
      fc.property(jumbles, (text) => {
        const pasted = `\ufeff${text.replaceAll("\n", "\r\n").replaceAll(" ", "\u00a0").normalize("NFD")}`;
        expect(renderText(pasted, style)).toEqual(renderText(text, style));
      }),
      RUNS,
    );
  });
});
