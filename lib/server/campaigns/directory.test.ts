import { expect, test } from "vitest";
import { parseInput } from "@/lib/server/input";
import { ana, gm } from "@/lib/server/testing/cast";
import { refusal } from "@/lib/server/testing/refusals";
import { createCampaign, setTerms } from "./commands";
import { listDirectory, readDirectoryQuery } from "./directory";
import { termsInput } from "./inputs";
import { getCampaign } from "./queries";
import { setState } from "./state";

async function make(title, { state = "playing", system = "ryf", language = "es", visibility = "public", ...terms }) {
  const id = await createCampaign(gm, { title, synopsis: "", system, visibility, language }, "en");
  await setTerms(gm, id, terms);
  await setState(gm, id, state);
  return id;
}

async function titles(query) {
  const { campaigns, next } = await listDirectory(query);
  return [...campaigns.map(({ title }) => title), ...(next ? await titles({ ...query, after: next }) : [])].sort();
}

const first = await make("A", { openSeats: 2, pace: 2, rating: "all" });
await make("B", { openSeats: 1, pace: 3, rating: "adult", system: "d20", state: "paused" });
await make("C", { openSeats: 1, pace: 6, language: "en", state: "finished" });
await make("D", { pace: 7, rating: "adult" });
await make("E", { openSeats: 1, pace: 3, visibility: "unlisted" });

test.each([
  [{}, "ABCD"],
  [{ seats: "open" }, "AB"],
  [{ seats: "open", state: "finished" }, ""],
  [{ pace: "slow" }, "A"],
  [{ pace: "steady" }, "BC"],
  [{ pace: "daily" }, "D"],
  [{ rating: "adult" }, "BD"],
  [{ rating: "adult", system: "ryf" }, "D"],
  [{ language: "en" }, "C"],
  [{ state: "paused" }, "B"],
  [{ pace: "", rating: "nonsense", utm_source: "x", state: "playing" }, "AD"],
])("the directory for %o", async (query, expected) => {
  expect((await titles(readDirectoryQuery(query))).join("")).toBe(expected);
});

test("a filter holds across pages", async () => {
  for (let index = 0; index < 60; index++) await make(`F${index % 2}`, { system: "fudge", openSeats: index % 2 });
  expect(await titles({ system: "fudge", seats: "open" })).toEqual(Array(30).fill("F1"));
});

test("terms are a GM's to set, and what is left out stays", async () => {
  expect(await refusal(setTerms(ana, first, { pace: 1 }))).toBe("forbidden gmOnly");
  await setTerms(gm, first, parseInput(termsInput, { rating: null, limits: " No spiders.\r\n" }));
  expect((await getCampaign(null, first)).campaign).toMatchObject({
    pace: 2,
    openSeats: 2,
    rating: null,
    limits: "No spiders.",
  });
  expect(() => parseInput(termsInput, { pace: 0 })).toThrow("tooLow");
});
