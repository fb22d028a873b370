import fc from "fast-check";
import { IMAGE_ID } from "./reading";

export const RUNS = { seed: 1890, numRuns: 1000 };

export const WORDS = ["Ven", "ñandú", "Él", "radio"];
export const SYNTAX = [
  ...["*", "**", "***", "_", "[b]", "[/b]", "[i]", "[/i]", "~~", "`", "```", "\\"],
  ...["[", "]", "{", "}", "(", ")", ":", "!", ".", ",", "¿", "^", "🎲"],
  ...["—", "-", "--", "---", "»", "«", '"', "“", "”", "<<", ">>", "<", "&"],
  ...[" ", " ", "    ", "\t", "\n", "\n", "\n\n", "> ", "# ", "- ", "• ", "|", "\n-|-\n", "=", "](/)", "![", "\n==\n"],
];

/** What someone might try in order to get markup or a script through. */
export const MARKUP = [
  ...["<script>", "<p id=a>", '" onclick="a', "[", "![", "](", ")", "<", ">", "\\", "/", "\t", "\n", "&#47;", "```a"],
  ...["javascript:", "https://", "a.es", `/images/${IMAGE_ID}`, "[a]: ", "[a]", "[^a]", "- [x] ", "**", " "],
];

export function textsOf(pieces: string[], maxLength = 40): fc.Arbitrary<string> {
  return fc.array(fc.constantFrom(...pieces), { maxLength, size: "max" }).map((chosen) => chosen.join(""));
}

/** A few known words in a jumble of everything that means something in either mode. */
export const jumbles = textsOf([...WORDS, ...WORDS, ...WORDS, ...SYNTAX]);

export function knownWordsIn(text: string): string[] {
  return text.match(new RegExp(WORDS.join("|"), "g")) ?? [];
}
