import { MAX_NESTING, MAX_TEXT_LENGTH } from "@/lib/narration/style";

/** As long as a post may be. */
function filled(unit: string, opening = "", ending = ""): string {
  const room = MAX_TEXT_LENGTH - opening.length - ending.length;
  return opening + unit.repeat(Math.floor(room / [...unit].length)) + ending;
}

const DEEP = MAX_NESTING;
const ROW = `${"|".repeat(100)}\n`;

/** The costliest known of each kind. */
export const WORST_TEXTS: Record<string, string[]> = {
  "unclosed marks and brackets": ["**a", "*a _b ", "[", "[b]", "[a](", "«", "`a``"].map((unit) => filled(unit)),
  "marks, tags and dialogue": ["*a* ", "_a_*b*", "[a]", "[a]—a\n", "—a\n", '"a"\n'].map((unit) => filled(unit)),
  "quotes and lists": [
    ...[`${">".repeat(DEEP)}\n\n`, `${"•>".repeat(DEEP / 2)}\n\n`, "-\n+\n"].map((unit) => filled(unit)),
    ...[">".repeat(DEEP), "- ".repeat(DEEP)].map((opening) => filled("a\n", opening)),
  ],
  tables: [filled("|\n", "a|b\n-:|-:\n"), filled(ROW, `${ROW}${"|-:".repeat(99)}|\n`)],
  links: [
    `https://${Array.from({ length: 20_000 }, (_, index) => String.fromCodePoint(0x4e00 + index)).join("")}`,
    filled("[](/)"),
    filled("www.a "),
    filled("a@a.a "),
    filled("[a]", "[a]: /\n"),
  ],
  "line breaks": [filled("a\n"), filled("a\n\n"), filled("\n", "a", "b")],
  "words and accents": [
    ...["a ", "龍", "ﷺ"].map((unit) => filled(unit)),
    ...["\u0301\u0316", "\u0301\uff9e", "\u0483\u0591\u00ad"].map((accents) => filled(accents, "a")),
  ],
};

export const WORST_PASTES = [
  filled("<li>a", "<ol>"),
  filled('a!<a href="/">b</a>'),
  filled("<b>a</b><i>b</i>"),
  filled("<p>a", "<blockquote>".repeat(DEEP)),
];

/** Each spends all the work that odds are allowed, or nearly, in a different way. */
export const WORST_FORMULAS = [
  ...["100d1000", "100d1000kl1", "100d1000!dh1>5", "100d6!kh50", "20d100kh10", "50d1000!!kh2", "d1000*999999*d199"],
  `${"1o3d10+".repeat(28)}1`,
  `d1000*d50${"-1".repeat(95)}`,
  `${"(-".repeat(10)}d6${")".repeat(10)}`,
];
