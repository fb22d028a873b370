import { setTimeout } from "node:timers/promises";
import Database from "better-sqlite3";
import type { Figure } from "./figure";
import { type ServedSite, withServedSite } from "./served-site";

const FEW = 2000;
const MANY = 200_000;
const REPEATS = 31;
const COMMON = "the tide turns and crew waits for a sail on salt water under grey sky".split(" ");

// Each finds a full page among the few posts too, so that both sizes do the same work for their answers.
const QUERIES = {
  "a common word": "q=tide",
  "a rare word": "q=kraken",
  "a phrase in speech": "q=%22hold+fast%22&speech=true",
  "a prefix": "q=tid*",
};

/** A guest's search through the API, in a campaign of 2,000 posts and again once it has 200,000. */
export function measureSearch(): Promise<Figure[]> {
  return withServedSite(async (site) => {
    await site.post(`/scenes/${site.sceneId}/posts`, { key: "model", text: "The first.", audience: "everyone" });
    addPosts(site, 2, FEW);
    const few = await timeQueries(site);
    addPosts(site, FEW + 1, MANY);
    const many = await timeQueries(site);
    return Object.keys(QUERIES).map((name, index) => {
      const [before = NaN, after = NaN] = [few[index], many[index]];
      const value = Math.round(after);
      return {
        name: `Search 200,000 posts for ${name} (2,000: ${Math.round(before)} ms)`,
        value,
        unit: "ms",
        target: Math.round(3 * before),
      };
    });
  });
}

/** Of 40 words each. One in ten is private, and the rare word is only in the oldest. */
function addPosts({ databaseFile }: ServedSite, from: number, to: number): void {
  const database = new Database(databaseFile, { timeout: 30_000 });
  const model = database.prepare<[], object>('SELECT * FROM "Post" WHERE "seq" = 1').get() ?? {};
  const columns = Object.keys(model);
  const insert = database.prepare(`INSERT INTO "Post" ("${columns.join('", "')}") VALUES (@${columns.join(", @")})`);
  const word = (_: unknown, index: number): string | undefined =>
    index % 2 ? `w${Math.floor(Math.random() ** 3 * 20_000)}` : COMMON[Math.floor(Math.random() * COMMON.length)];
  const insertAll = database.transaction(() => {
    for (let seq = from; seq <= to; seq++) {
      const extra = `${seq < 40 ? " kraken" : ""}${seq % 4 === 1 ? " <strong>Hold fast!</strong>" : ""}`;
      const html = `<p>${Array.from({ length: 40 }, word).join(" ")}${extra}</p>`;
      insert.run({ ...model, id: `post${seq}`, key: `${seq}`, seq, html, audience: seq % 10 ? "everyone" : "" });
    }
  });
  insertAll.immediate();
  database.close();
}

/** Medians, after a round that waits for the index and warms the server. */
async function timeQueries({ url, campaignId }: ServedSite): Promise<number[]> {
  // Adding posts held this thread, and the server has closed the idle connection meanwhile.
  await setTimeout(500);
  const times = Object.values(QUERIES).map((query) => ({ query, taken: [] as number[] }));
  for (let repeat = -REPEATS; repeat < REPEATS; repeat++) {
    for (const { query, taken } of times) {
      const start = performance.now();
      const { next } = await (await fetch(`${url}/api/v1/campaigns/${campaignId}/search?${query}`)).json();
      if (!next) throw new Error(`${query} did not fill a page`);
      if (repeat >= 0) taken.push(performance.now() - start);
    }
  }
  return times.map(({ taken }) => taken.sort((one, other) => one - other)[(REPEATS - 1) / 2] ?? NaN);
}
