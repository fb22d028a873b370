import { expect, test } from "vitest";
import cases from "./cases/narration.json";
import type { Dialogue } from "./style";
import { read, STORY, wordsOf } from "./testing/reading";

test.each(cases)("$text", ({ text, dialogue = "dashes", speech, thought, tags, shows, having = [], without = [] }) => {
  const reading = read(text, { ...STORY, dialogue: dialogue as Dialogue });
  expect(reading.speech.map(wordsOf)).toEqual(speech.map(wordsOf));
  expect(reading.thought.map(wordsOf)).toEqual(thought.map(wordsOf));
  expect(reading.tags).toEqual(tags);
  expect(wordsOf(reading.visible)).toEqual(wordsOf(shows ?? text));
  for (const name of having) expect(reading.named(name)).not.toEqual([]);
  for (const name of [...without, "ul", "ol", "pre", "code"]) expect(reading.named(name)).toEqual([]);
});
