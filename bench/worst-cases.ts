import { findHints } from "@/lib/narration/hints";
import { richTextToMarks } from "@/lib/narration/paste";
import { extractPrivateMarkup } from "@/lib/narration/private-markup";
import { quoteText } from "@/lib/narration/quote";
import { renderText } from "@/lib/narration/render";
import { HINT_KINDS, type TextStyle } from "@/lib/narration/style";
import { wordDiff } from "@/lib/narration/word-diff";
import { excerptOf } from "@/lib/search/excerpt";
import { readPassage } from "@/lib/search/passage";
import { readQuery } from "@/lib/search/query";
import { wordsOf } from "@/lib/search/words";
import { blocks } from "@/lib/server/book/markdown/blocks";
import { imageOnSite, type Medium, portableProse } from "@/lib/server/book/markup/prose";
import { explainFormula } from "@/lib/server/dice/explain";
import { changesMeaning } from "@/lib/server/notifications/edits";
import { mentionedIn } from "@/lib/server/notifications/mentions";
import { translatorFor } from "@/messages";
import { scoped } from "@/messages/translate";
import { type Figure, median } from "./figure";
import { WORST_FORMULAS, WORST_PASTES, WORST_TEXTS } from "./worst-texts";

const STORY: TextStyle = { mode: "story", dialogue: "dashes", guess: true };
const MARKDOWN: TextStyle = { ...STORY, mode: "markdown" };
const STYLES: TextStyle[] = [STORY, { ...STORY, dialogue: "quotes" }, MARKDOWN];
const CAST = Array.from({ length: 200 }, (_, index) => ({ id: String(index), name: `A a b${index}` }));
const QUERY = readQuery("a ".repeat(50));

/** What a text inside the limits can cost, at each step that it goes through. */
export async function measureWorstCases(): Promise<Figure[]> {
  const figures: Figure[] = [];
  async function worst<T>(name: string, inputs: T[], work: (input: T) => unknown, target?: number): Promise<void> {
    let value = 0;
    for (const input of inputs) value = Math.max(value, await processorTime(() => work(input)));
    figures.push({ name: `Worst case: ${name}`, value, unit: "ms", target });
  }

  for (const [kind, texts] of Object.entries(WORST_TEXTS)) {
    const inputs = texts.flatMap((text) => STYLES.map((style) => ({ text, style })));
    await worst(`render ${kind}`, inputs, ({ text, style }) => renderText(text, style), 250);
  }

  const texts = Object.values(WORST_TEXTS).flat();
  const hinting = { style: STORY, language: "es", characterName: "a", kinds: HINT_KINDS } as const;
  await worst("hints", texts, (text) => findHints(text, hinting));
  await worst("paste", WORST_PASTES, richTextToMarks);
  await worst("quote", texts, (text) => quoteText({ text, speaker: "Ana", postId: "a" }));
  await worst("private markup", texts, (text) => extractPrivateMarkup(`[note=a]${text}`));
  await worst("mentions, among 200 characters", texts, (text) => mentionedIn(text, CAST));

  const edits = texts.flatMap((text) =>
    [/(.{50})./gs, /(.{1200})./gs].map((gap) => ({ text, edited: text.replace(gap, "$1x") })),
  );
  await worst("word diff", edits, ({ text, edited }) => wordDiff(text, edited));
  await worst("telling an edit from a slip", edits, ({ text, edited }) => changesMeaning(text, edited));

  const posts = texts.flatMap((text) => [STORY, MARKDOWN].map((style) => renderText(text, style).html));
  const plainText = (html: string): string => readPassage([{ html, isStory: true }]).text;
  await worst("words for the search index", posts, (html) => wordsOf(plainText(html)));
  await worst("excerpt for a 50-word search", posts, (html) => excerptOf(plainText(html), QUERY));
  const medium = { words: { t: translatorFor("en") }, image: imageOnSite, portraits: false } as Medium;
  await worst("the book's tree and Markdown", posts, async (html) => blocks(await portableProse(html, medium)));

  const t = scoped(translatorFor("en"), "dice");
  await worst("a formula and its odds", WORST_FORMULAS, (formula) => explainFormula({ formula, difficulty: 10 }, t));
  return figures;
}

/** The middle of three runs. Unlike the clock, it leaves out other programs, and counts the collector's threads. */
async function processorTime(work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < 3; run++) {
    const start = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(start);
    times.push(Math.round((user + system) / 1000));
  }
  return median(times);
}
