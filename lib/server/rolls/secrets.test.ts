import { expect, test } from "vitest";
import { exportLedger } from "@/lib/server/ledger/export";
import { listNotifications } from "@/lib/server/notifications/inbox";
import { ana, bruno, gm, guest } from "@/lib/server/testing/cast";
import {
  answer,
  call,
  judgePost,
  judgeRoll,
  pageAs,
  postAs,
  roll,
  rollAs,
  threadAs,
  whoFinds,
  write,
} from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { expectSoundLedger, ledgerReport, makeTable } from "@/lib/server/testing/table";
import { revealRoll, revealRollDifficulty } from "./reveal";

const EVERYBODY = [gm, ana, bruno, guest];
const SECRET = 987_654;

const whoSees = (id) => whoFinds(EVERYBODY, (viewer) => rollAs(viewer, id));
const whoReads = (pattern, { campaignId, sceneId }) =>
  whoFinds(EVERYBODY, async (viewer) =>
    pattern.test(JSON.stringify([await pageAs(viewer, sceneId), await exportLedger(viewer, campaignId)])),
  );

test("a roll's amendments share its audience", async () => {
  const table = await makeTable();
  const id = await roll(ana, table.sceneId, { audience: [], reason: "albatross" });
  await write(ana, table.sceneId);
  await judgeRoll(id, "amend", { modifier: 2, reason: "barnacle" });
  expect(await whoReads(/albatross/, table)).toEqual([gm, ana]);
  expect(await whoReads(/barnacle/, table)).toEqual([gm, ana]);
  await expectSoundLedger(table.campaignId);
});

test("the reason for amending a secret post does not travel with its open roll", async () => {
  const table = await makeTable();
  const id = await roll(ana, table.sceneId);
  const postId = await write(ana, table.sceneId, "Psst", { audience: [] });
  await judgePost(postId, "amend", { reason: "albatross", rolls: [{ id, modifier: 2 }] });
  expect(await whoReads(/albatross/, table)).not.toContain(bruno);
  expect((await rollAs(bruno, id)).adjustment).toBe(2);
});

test("a hidden roll is nothing in the thread and a sealed entry in the ledger, amended or not", async () => {
  const table = await makeTable();
  const { campaignId, sceneId } = table;
  const postId = await write(ana, sceneId);
  const observed = async () => [await postAs(ana, postId), await listNotifications(ana)];
  const before = await observed();
  const id = await roll(gm, sceneId, { postId, hidden: true, reason: "albatross" });
  await judgeRoll(id, "amend", { modifier: 1, reason: "albatross" });
  expect(await observed()).toEqual(before);
  expect(await whoReads(/albatross/, table)).toEqual([gm]);
  const [, ...sealed] = (await exportLedger(ana, campaignId)).entries;
  expect(JSON.stringify(sealed)).not.toMatch(new RegExp(`${gm.id}|${sceneId}|proof|"at"`));
  expect((await ledgerReport(ana, campaignId)).counts).toMatchObject({ sealed: 2, failed: 0 });
  await expectSoundLedger(campaignId);
});

test("a hidden roll is revealed in its place, by a new entry, with proof that it was not changed", async () => {
  const { campaignId, sceneId, irene } = await makeTable();
  const id = await roll(gm, sceneId, { hidden: true });
  const later = await write(ana, sceneId);
  const { entries } = await exportLedger(guest, campaignId);
  await revealRoll(gm, id, [irene]);
  expect(await whoSees(id)).toEqual([gm, ana]);
  expect(await refusal(revealRoll(ana, id, "everyone"))).toBe("forbidden gmOnly");
  await expectSoundLedger(campaignId);

  await revealRoll(gm, id, "everyone");
  expect(await threadAs(guest, sceneId)).toEqual([id, later]);
  const after = (await exportLedger(guest, campaignId)).entries;
  expect(after.slice(0, -2).map(({ hash }) => hash)).toEqual(entries.map(({ hash }) => hash));
  expect((await ledgerReport(guest, campaignId)).counts).toMatchObject({ verified: 4, sealed: 0 });
});

test("against a secret difficulty players see dice and outcome, and no number or margin until it is revealed", async () => {
  const table = await makeTable();
  const { campaignId, sceneId } = table;
  const id = await roll(gm, sceneId, { formula: "1o3d10", difficulty: -SECRET, secretDifficulty: true });
  await judgeRoll(id, "amend", { difficulty: SECRET, reason: "Harder" });
  const number = new RegExp(`\\b${SECRET}\\b`);
  expect(await whoReads(number, table)).toEqual([gm]);
  const card = await rollAs(ana, id);
  expect(card).toMatchObject({ difficulty: null, rolled: (await rollAs(gm, id)).rolled });
  expect(["failure", "fumble"]).toContain(card.results[0].outcome);
  expect(card.amendments[0].before.results[0].levels).toBeNull();
  expect((await ledgerReport(ana, campaignId)).rolls.get(1).status).toBe("notCheckable");
  await expectSoundLedger(campaignId);

  await revealRollDifficulty(gm, id);
  expect(await whoReads(number, table)).toEqual(EVERYBODY);
  expect((await ledgerReport(guest, campaignId)).rolls.get(1)).toMatchObject({
    status: "verified",
    difficulty: SECRET,
  });
  await judgeRoll(id, "amend", { difficulty: 10, reason: "Easier" });
  await expectSoundLedger(campaignId);
});

test("a GM's roll for a player's character, made for the GMs only, is kept from that player", async () => {
  const { sceneId, irene } = await makeTable();
  expect(await whoSees(await roll(gm, sceneId, { characterId: irene, audience: [] }))).toEqual([gm]);
});

test("a hidden roll on a player's post, revealed to another player, is still kept from the first", async () => {
  const { sceneId, tomas } = await makeTable();
  const id = await roll(gm, sceneId, { postId: await write(ana, sceneId), hidden: true });
  await revealRoll(gm, id, [tomas]);
  expect(await whoSees(id)).toEqual([gm, bruno]);
});

// Refusing such a request would do as well as honouring it.
test.each([
  ["for the GMs only, on an open post,", async (id) => roll(gm, id, { postId: await write(ana, id), audience: [] })],
  [
    "asked to be hidden, in answer to a call,",
    async (id, characterId) => answer(gm, id, await call(id, [characterId]), { characterId, hidden: true }),
  ],
  [
    "for the GMs only, in answer to a call,",
    async (id, characterId) => answer(ana, id, await call(id, [characterId]), { audience: [] }),
  ],
])("a roll %s is not made public", async (_, request) => {
  const { campaignId, sceneId, irene } = await makeTable();
  await refusal(request(sceneId, irene));
  expect((await ledgerReport(guest, campaignId)).rolls.size).toBe(0);
});
