import fc from "fast-check";
import { expect } from "vitest";
import { findHints } from "@/lib/narration/hints";
import { richTextToMarks } from "@/lib/narration/paste";
import { extractPrivateMarkup, hasPrivateMarkup } from "@/lib/narration/private-markup";
import { quoteText } from "@/lib/narration/quote";
import { renderText } from "@/lib/narration/render";
import { HINT_KINDS } from "@/lib/narration/style";
import { IMAGE_ID, MARKDOWN, QUOTES, read, STORY, UNGUESSED } from "@/lib/narration/testing/reading";
import { expectSafe, expectWellFormed } from "@/lib/narration/testing/safety";
import { knownWordsIn, MARKUP, SYNTAX, textsOf, WORDS } from "@/lib/narration/testing/texts";
import { wordDiff } from "@/lib/narration/word-diff";
import { soup } from "./testing/damage";
import { fuzz, orRefused, property, REFUSED } from "./testing/fuzz";

const styles = fc.constantFrom(STORY, MARKDOWN, QUOTES, MARKDOWN, UNGUESSED);
const PROSE = [...WORDS, ...WORDS, ...WORDS, ...SYNTAX];
const ADDRESSES = ["](/a)", `](/images/${IMAGE_ID})`, "](https://a.es", ' "a")', "www.a.es", "a@a.es", "&#x", "&amp;"];
const anyText = soup([...PROSE, ...MARKUP, ...ADDRESSES, "1. ", "~~~", ">".repeat(10), "[note=", "[/note]"], 80);
const CLIPBOARD = [
  ..."p b i em pre blockquote ol ul li table tr td h1 div a".split(" ").flatMap((tag) => [`<${tag}>`, `</${tag}>`]),
  ...["<br>", "<hr>", '<a href="https://a.es/(a) b">', '<ol start="x">', '<span style="font-weight:700">', "&lt;"],
];

fuzz({
  "any text is refused, or gives safe HTML that a browser reads as it was written": property(
    fc.tuple(anyText, styles),
    async ([text, style]) => {
      const reading = await orRefused(() => read(text, style));
      if (reading === REFUSED) return REFUSED;
      expectSafe(reading.elements, style);
      expectWellFormed(reading.html);
    },
  ),

  "no word is lost": property(fc.tuple(textsOf(PROSE, 120), styles), ([text, style]) => {
    expect(knownWordsIn(read(text, style).visible)).toEqual(knownWordsIn(text));
  }),

  "a text that renders can be quoted, and has hints": property(fc.tuple(anyText, styles), async ([text, style]) => {
    findHints(text, { style, language: "es", characterName: "Ven", kinds: HINT_KINDS });
    if ((await orRefused(() => renderText(text, style))) === REFUSED) return REFUSED;
    const { quotedPostIds, html } = renderText(`${quoteText({ text, speaker: "Ana", postId: "p1" })}Reply`, style);
    expect(quotedPostIds).toContain("p1");
    expect(html).toMatch(/<p>Reply<\/p>$/);
  }),

  "taking private notes out leaves no markup, and every word": property(
    textsOf([...WORDS, "[note=]", "[ nota =", "[/note]", "[", "]", "no", "te", "=", " ", "\n"]),
    (typed) => {
      const { text, notes } = extractPrivateMarkup(typed);
      for (const piece of [text, ...notes.map((note) => note.text)]) expect(hasPrivateMarkup(piece)).toBe(false);
      // A note with no text is dropped, along with whom it was for.
      if (/(?:=|te)[^[\]\n]+\]/.test(typed)) return;
      expect(knownWordsIn([text, ...notes.map((note) => note.text)].join(" ")).sort()).toEqual(
        knownWordsIn(typed).sort(),
      );
    },
  ),

  "a paste keeps its words": property(
    fc.tuple(textsOf([...PROSE.filter((piece) => !piece.includes("<")), ...CLIPBOARD, ...CLIPBOARD], 60), styles),
    ([html, style]) => {
      expect(knownWordsIn(read(richTextToMarks(html), style).visible).sort()).toEqual(knownWordsIn(html).sort());
    },
  ),

  "a diff holds both versions": property(fc.tuple(anyText, anyText), ([before, after]) => {
    const pieces = wordDiff(before, after);
    const without = (kind) => pieces.map((piece) => (piece.kind === kind ? "" : piece.text)).join("");
    expect([without("added"), without("removed")]).toEqual([before, after]);
  }),
});
