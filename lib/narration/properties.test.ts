import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Refusal } from "@/lib/refusal";
import { renderText } from "./render";
import { MARKDOWN, QUOTES, read, STORY, UNGUESSED } from "./testing/reading";
import { expectSafe } from "./testing/safety";
import { jumbles, knownWordsIn, MARKUP, RUNS, textsOf } from "./testing/texts";

const markup = textsOf(MARKUP);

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
        expectSafe(read(text, style).elements, style);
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
