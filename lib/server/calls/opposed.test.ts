import { expect, test } from "vitest";
import { getLedgerPage } from "@/lib/server/ledger/page";
import { ana, bruno, gm, guest } from "@/lib/server/testing/cast";
import { answer, call, judgeRoll, rollAs } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { expectSoundLedger, ledgerReport, makeTable } from "@/lib/server/testing/table";
import { closeCall } from "./commands";
import { getCall } from "./views";

/** Irene has rolled, and wins whatever the dice show. */
async function contest() {
  const table = await makeTable({ system: "freeform" });
  const sides = [
    { characterId: table.irene, formula: "1d4", modifier: 10 },
    { characterId: table.tomas, formula: "1d4" },
  ];
  const callId = await call(table.sceneId, [], { sides, opposed: true });
  return { ...table, callId, first: await answer(ana, table.sceneId, callId) };
}

const outcomes = async (callId) => (await getCall(guest, callId)).sides.map(({ roll }) => roll.results[0].outcome);

test("nobody sees a face until every side has rolled", async () => {
  const { campaignId, sceneId, callId, first } = await contest();
  for (const viewer of [gm, ana, bruno, guest]) {
    expect(await rollAs(viewer, first)).toMatchObject({ rolled: null, results: [] });
    expect((await ledgerReport(viewer, campaignId)).rolls.size).toBe(0);
    expect((await getLedgerPage(viewer, campaignId, {})).rollers).toEqual([]);
  }
  expect(await refusal(judgeRoll(first, "amend", { void: true, reason: "No" }))).toBe("conflict rollFaceDown");
  await expectSoundLedger(campaignId);

  await answer(bruno, sceneId, callId);
  expect(await outcomes(callId)).toEqual(["success", "failure"]);
  expect((await ledgerReport(guest, campaignId)).rolls.size).toBe(2);
  await expectSoundLedger(campaignId);
});

test("amending or voiding a side judges the contest again", async () => {
  const { campaignId, sceneId, callId, first } = await contest();
  const second = await answer(bruno, sceneId, callId);
  await judgeRoll(first, "amend", { modifier: -20, reason: "Drunk" });
  expect(await outcomes(callId)).toEqual(["failure", "success"]);
  await expectSoundLedger(campaignId);

  const total = async (id) => (await rollAs(gm, id)).results[0].total;
  await judgeRoll(second, "amend", { modifier: (await total(first)) - (await total(second)), reason: "Drunk too" });
  expect((await getCall(guest, callId)).tie).toBe(true);
  await judgeRoll(second, "amend", { void: true, reason: "Asleep" });
  expect((await outcomes(callId))[1]).toBeNull();
  await expectSoundLedger(campaignId);
});

test("closing the call turns up the rolls that were made", async () => {
  const { campaignId, callId, first } = await contest();
  await closeCall(gm, callId);
  expect((await rollAs(guest, first)).rolled.faces).toHaveLength(1);
  await expectSoundLedger(campaignId);
});
