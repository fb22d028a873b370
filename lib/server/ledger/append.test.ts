import { expect, test } from "vitest";
import { verifyLedger } from "@/lib/ledger/verify";
import { ana, bruno, gm, guest } from "@/lib/server/testing/cast";
import { roll, threadAs } from "@/lib/server/testing/play";
import { ledgerReport, makeScene, makeTable } from "@/lib/server/testing/table";
import { exportLedger } from "./export";

const times = (length, work) => Promise.all(Array.from({ length }, (_, index) => work(index)));

test("200 rolls at once give 200 entries with no gap, and every head on the way is part of the last", async () => {
  const { campaignId, sceneId } = await makeTable();
  const scenes = [sceneId, await makeScene(campaignId)];
  const knownHeads = [];
  const ids = await times(200, async (index) => {
    const id = await roll([gm, ana, bruno][index % 3], scenes[index % 2]);
    if (index % 40 === 0) knownHeads.push((await exportLedger(guest, campaignId)).head);
    return id;
  });
  expect(new Set(ids).size).toBe(200);
  const file = await exportLedger(guest, campaignId);
  expect(file.entries.map(({ seq }) => seq)).toEqual([...Array(201).keys()]);
  expect(await verifyLedger(file, { knownHeads })).toMatchObject({ problems: [], counts: { verified: 201 } });
});

test("one nonce sent 20 times at once gives one roll", async () => {
  const { campaignId, sceneId } = await makeTable();
  const ids = await times(20, () => roll(ana, sceneId, { nonce: "the-very-same-nonce" }));
  expect([...new Set(ids)]).toEqual(await threadAs(gm, sceneId));
  expect((await exportLedger(gm, campaignId)).entries).toHaveLength(2);
});

test("an entry says when the server had to supply its salt", async () => {
  const { campaignId, sceneId } = await makeTable();
  await roll(ana, sceneId, { salt: "ab".repeat(16) });
  await roll(ana, sceneId);
  expect((await ledgerReport(guest, campaignId)).serverSupplied).toEqual([{ entry: 2, supplied: ["salt"] }]);
});
