import fc from "fast-check";
import { expect, test } from "vitest";
import { gm } from "@/lib/server/testing/cast";
import { write } from "@/lib/server/testing/play";
import { makeTable } from "@/lib/server/testing/table";
import { writeSite } from "./client";
import { matchTexts, storeTerms } from "./text-index";

const { sceneId } = await makeTable();
const ids = [];
for (let count = 0; count < 12; count++) ids.push(await write(gm, sceneId));

const store = (texts) =>
  writeSite((tx) =>
    storeTerms(
      tx,
      ids.map((id, place) => ({ id, terms: texts[place] ?? ["none"] })),
    ),
  );

test("the index finds just what reading every text would", async () => {
  const term = fc.constantFrom("s", "sa", "sal", "salt", "salto", "null", "or", "§", "§sal", "¤1", "海", "𐐨𐐩𐐪𐐫", "𐐨𐐩");
  const terms = (minLength, maxLength) => fc.array(term, { minLength, maxLength });
  const all = fc.array(fc.record({ words: terms(1, 2), prefix: fc.boolean() }), { minLength: 1, maxLength: 2 });
  const texts = fc.sample(terms(3, 10), ids.length);
  await store(texts);
  const holds = (text, { words, prefix }) =>
    text.some((_, start) =>
      words.every((word, n) =>
        prefix && n === words.length - 1 ? text[start + n]?.startsWith(word) : text[start + n] === word,
      ),
    );
  const query = fc.record({ all, some: terms(0, 3), none: terms(0, 1) });
  await fc.assert(
    fc.asyncProperty(query, fc.nat(ids.length), async ({ all, some, none }, before) => {
      const matches = (text) =>
        all.every((phrase) => holds(text, phrase)) &&
        (some.length === 0 || some.some((one) => text.includes(one))) &&
        !none.some((one) => text.includes(one));
      const expected = ids.filter((_, place) => place < before && matches(texts[place])).reverse();
      expect(await matchTexts({ all, some, none }, ids[before], 5)).toEqual(expected.slice(0, 5));
    }),
    { numRuns: 300 },
  );
});

test("a phrase is found at the end of a long text that repeats its words", async () => {
  await store([[...Array(20_000).fill("y"), "fin"]]);
  const find = (...words) => matchTexts({ all: [{ words, prefix: false }], some: [], none: [] }, undefined, 5);
  expect([await find("y", "fin"), await find("fin", "y")]).toEqual([[ids[0]], []]);
});
