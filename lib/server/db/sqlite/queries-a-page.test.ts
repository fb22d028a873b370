import Database from "better-sqlite3";
import { afterAll, expect, test, vi } from "vitest";
import { countsFor } from "@/lib/server/accounts/counts";
import { databaseFile } from "@/lib/server/db/client";
import { getComposer } from "@/lib/server/drafts/composer";
import { getQueue } from "@/lib/server/review/queue";
import { getScenePage } from "@/lib/server/scenes/page";
import { ana, bruno, gm, guest } from "@/lib/server/testing/cast";
import { judgePost, roll, visit, write } from "@/lib/server/testing/play";
import { changeSettings, makeScene, makeTable } from "@/lib/server/testing/table";
import { getHome } from "@/lib/server/turns/home";

const selects = vi.spyOn(Object.getPrototypeOf(new Database(":memory:").prepare("SELECT 1")), "all");
afterAll(() => selects.mockRestore());

async function sceneOf(rounds: number) {
  const { campaignId, sceneId, irene, tomas } = await makeTable();
  const postIds = [];
  for (let round = 0; round < rounds; round++) {
    postIds.push(await write(gm, sceneId));
    await roll(ana, sceneId, { characterId: irene });
    await judgePost(await write(ana, sceneId, "I climb.", { characterId: irene }), "approve");
    await write(bruno, sceneId, "I wait.", { characterId: tomas, audience: round % 2 ? [] : "everyone" });
  }
  for (const viewer of [gm, ana]) await visit(viewer, sceneId);
  return { campaignId, sceneId, postIds };
}

const [short, long] = [await sceneOf(12), await sceneOf(40)];

/** With nothing remembered, since the campaign has just been written to. */
async function queriesOf({ campaignId, sceneId }, viewer, request = {}) {
  await makeScene(campaignId);
  selects.mockClear();
  const { page, table } = await getScenePage(viewer, sceneId, request);
  if (viewer && !page.hasLater) await getComposer(viewer, table);
  return selects.mock.calls.length;
}

test.each([
  ["a guest", guest, 17, 10],
  ["a player", ana, 25, 15],
  ["the GM", gm, 34, 18],
])("a scene takes %s the same number of queries at any length", async (_, viewer, last, earlier) => {
  for (const scene of [short, long]) {
    expect(await queriesOf(scene, viewer), "the last page").toBe(last);
    expect(await queriesOf(scene, viewer, { after: scene.postIds[0] }), "an earlier page").toBe(earlier);
  }
});

test("the counts in the header take a player two queries, and none until the next write", async () => {
  await makeScene(long.campaignId);
  selects.mockClear();
  await countsFor(ana);
  await countsFor(ana);
  expect(selects.mock.calls.length).toBe(2);
});

test("what waits for a verdict is found by index, without reading another campaign's posts or a scene's others", async () => {
  const { campaignId, sceneId } = await makeTable();
  await changeSettings(campaignId, { holdPosts: true });
  for (const id of [sceneId, await makeScene(campaignId)]) {
    await roll(ana, id);
    await judgePost(await write(ana, id), "return", { reason: "Again" });
  }
  selects.mockClear();
  await Promise.all([countsFor(gm), getQueue(gm), getHome(ana)]);
  const asked = selects.mock.contexts.map(({ source }, index) => [source, selects.mock.calls[index]]);

  const file = new Database(databaseFile(), { readonly: true });
  const steps = asked
    .filter(([sql]) => /`(rewritten|held)` = /.test(sql) && !sql.includes("`audience` "))
    .flatMap(([sql, values]) => file.prepare(`EXPLAIN QUERY PLAN ${sql}`).all(...values))
    .map(({ detail }) => detail)
    .filter((step) => /^(SCAN|SEARCH) (?!main\.Scene)/.test(step));
  file.close();
  expect(steps.length).toBeGreaterThan(5);
  for (const step of steps) expect(step).toMatch(/\((held|rewritten)=\? AND sceneId=\?/);
});
