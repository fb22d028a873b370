import fc from "fast-check";

export const RUNS = { seed: 1890, numRuns: 1000 };

const WORDS = ["Ven", "ñandú", "Él", "radio"];
const SYNTAX = [
  ...["*", "**", "***", "_", "[b]", "[/b]", "[i]", "[/i]", "~~", "`", "```", "\\"],
  ...["[", "]", "{", "}", "(", ")", ":", "!", ".", ",", "¿", "^", "🎲"],
  ...["—", "-", "--", "---", "»", "«", '"', "“", "”", "<<", ">>", "<", "&"],
  ...[" ", " ", "    ", "\t", "\n", "\n", "\n\n", "> ", "# ", "- ", "• ", "|", "\n-|-\n", "=", "](/)", "![", "\n==\n"],
];

export function textsOf(pieces: string[]): fc.Arbitrary<string> {
  return fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" }).map((chosen) => chosen.join(""));
}

/** A few known words in a jumble of everything that means something in either mode. */
export const jumbles = textsOf([...WORDS, ...WORDS, ...WORDS, ...SYNTAX]);

export function knownWordsIn(text: string): string[] {
  return text.match(new RegExp(WORDS.join("|"), "g")) ?? [];
}
