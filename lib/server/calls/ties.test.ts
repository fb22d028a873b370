import { expect, test } from "vitest";
import { writeCampaign } from "@/lib/server/db/client";
import { eraseFromLedger } from "@/lib/server/own-data/erase-ledger";
import { decideRoll } from "@/lib/server/game/decide";
import { revealRoll } from "@/lib/server/rolls/reveal";
import { ana, bruno, gm, guest } from "@/lib/server/testing/cast";
import { setSheet } from "@/lib/server/testing/game";
import { answer, call, judgeRoll } from "@/lib/server/testing/play";
import { expectSoundLedger, ledgerReport, makeCharacter, makeTable } from "@/lib/server/testing/table";
import { getCall, listBrokenTies } from "./views";

/** Irene and Tomás tie through a GM's amendment, and a third side is far behind. */
async function tie(system: string, more = {}) {
  const table = await makeTable({ system });
  const { campaignId, sceneId, irene, tomas } = table;
  const slow = await makeCharacter(gm, campaignId, "Cook", { npc: true });
  const sides = [
    { characterId: irene, formula: "1d1000", modifier: 1000 },
    { characterId: tomas, formula: "1d1000" },
    { characterId: slow, formula: "1d4", modifier: -10 },
  ];
  const callId = await call(sceneId, [], { sides, opposed: true, ...more });
  const rolls = [await answer(ana, sceneId, callId), await answer(bruno, sceneId, callId)];
  await answer(gm, sceneId, callId, { characterId: slow });
  const [high, low] = (await getCall(gm, callId)).sides.map(({ roll }) => roll.results[0].total);
  const lower = (modifier = low - high) => judgeRoll(rolls[0], "amend", { modifier, reason: "Drunk" });
  await lower();
  return { ...table, callId, lower };
}

const repeatOf = async (id) => getCall(gm, (await getCall(gm, id)).repeatedInId);

test.each(["d20", "fudge"])("D7, F3: in %s those who tie roll again by themselves", async (system) => {
  const { campaignId, callId, irene, tomas } = await tie(system);
  const repeat = await repeatOf(callId);
  expect(repeat).toMatchObject({ repeatsId: callId, closed: true, tie: false, moot: false });
  expect(repeat.sides.map(({ characterId, roll }) => [characterId, roll.results[0].outcome])).toEqual([
    [irene, "success"],
    [tomas, "failure"],
  ]);
  const { rolls } = await ledgerReport(guest, campaignId);
  expect([...rolls.values()].map(({ status }) => status)).toEqual(Array(5).fill("verified"));
  await expectSoundLedger(campaignId);
});

test.each(["ryf", "freeform"])("R8: in %s a tie is only reported", async (system) => {
  expect(await getCall(gm, (await tie(system)).callId)).toMatchObject({ tie: true, repeatedInId: null });
});

test("those who tied are told so, and whoever fell behind them failed", async () => {
  const { callId, lower } = await tie("freeform");
  const told = async () =>
    (await getCall(guest, callId)).sides.map(({ roll }) => (roll.results[0].tie ? "tie" : roll.results[0].outcome));
  expect(await told()).toEqual(["tie", "tie", "failure"]);
  await lower(0);
  expect(await told()).toEqual(["success", "failure", "failure"]);
});

test("D7: undoing a tie and making it again draws no more dice", async () => {
  const { campaignId, callId, lower } = await tie("d20");
  const repeat = await repeatOf(callId);
  await lower(0);
  expect((await repeatOf(callId)).moot).toBe(true);
  await lower();
  expect(await repeatOf(callId)).toEqual(repeat);
  expect((await ledgerReport(gm, campaignId)).rolls.size).toBe(5);
  await expectSoundLedger(campaignId);
});

test("D7: the repeat of a private call is as private", async () => {
  const { campaignId, callId } = await tie("d20", { private: true });
  await expect(getCall(guest, (await repeatOf(callId)).id)).rejects.toMatchObject({ kind: "missing" });
  expect((await ledgerReport(guest, campaignId)).rolls.size).toBe(0);
  await expectSoundLedger(campaignId);
});

test("D7: a revealed call says nothing of a repeat that is still private, nor a repeat of its call", async () => {
  const alone = { repeatedInId: null, repeatsId: null, moot: false, tieNeeds: null };
  const reveal = ({ sides }) => revealRoll(gm, sides[0].roll.id, "everyone");
  const first = await tie("d20", { private: true });
  await reveal(await getCall(gm, first.callId));
  expect(await getCall(guest, first.callId)).toMatchObject(alone);

  const second = await tie("d20", { private: true });
  const repeat = await repeatOf(second.callId);
  await reveal(repeat);
  await second.lower(0);
  expect(await getCall(guest, repeat.id)).toMatchObject(alone);
  expect(await getCall(ana, repeat.id)).toMatchObject({ repeatsId: second.callId, moot: true });
});

async function deadHeat(formula: string, actionPoints: number) {
  const { campaignId, sceneId, irene, tomas } = await makeTable({ system: "d20" });
  await setSheet(irene, { actionPoints });
  const sides = [irene, tomas].map((characterId) => ({ characterId, formula }));
  const callId = await call(sceneId, [], { sides, opposed: true });
  const first = await answer(ana, sceneId, callId);
  await answer(bruno, sceneId, callId);
  return { campaignId, callId, first };
}

test("D7, D29: a tie waits for the action point, which is offered again on the next throw", async () => {
  const { campaignId, callId, first } = await deadHeat("1d20*0", 1);
  expect((await getCall(gm, callId)).repeatedInId).toBeNull();
  await decideRoll(ana, first, { step: "roll.1", option: "stand" });
  const { roll } = (await repeatOf(callId)).sides[0];
  await decideRoll(ana, roll.id, { step: roll.pause.step, option: "spend" });
  const repeat = await repeatOf(callId);
  expect([repeat.sides[0].roll.results[0].outcome, repeat.repeatedInId]).toEqual(["success", null]);
  await expectSoundLedger(campaignId);
});

test("D7: a tie is rolled again for a roller whose name has been erased from the ledger", async () => {
  const { campaignId, callId, first } = await deadHeat("1d20*0", 1);
  await writeCampaign(campaignId, (tx) => eraseFromLedger(tx, campaignId, bruno.id, true));
  await decideRoll(ana, first, { step: "roll.1", option: "stand" });
  expect((await repeatOf(callId)).sides).toHaveLength(2);
  await expectSoundLedger(campaignId);
});

test.each([
  ["1d20*0", 20],
  ["7", 2],
])("D7: %s can only tie, and stops at %i rolls", async (formula, count) => {
  const { campaignId } = await deadHeat(formula, 0);
  expect((await ledgerReport(gm, campaignId)).rolls.size).toBe(count);
  await expectSoundLedger(campaignId);
});

const voidRoll = ({ roll }) => judgeRoll(roll.id, "amend", { void: true, reason: "Out" });

test("D7: when another comes to tie after the tie-break, it decides nothing and a new call is asked for", async () => {
  const { campaignId, callId } = await tie("d20");
  const [, tied, behind] = (await getCall(gm, callId)).sides.map(({ roll }) => roll);
  const raise = (modifier) => judgeRoll(behind.id, "amend", { modifier, reason: "Luck" });
  await raise(tied.results[0].total - behind.results[0].total);
  expect(await listBrokenTies(gm, [behind.id])).toMatchObject([{ id: callId, tieNeeds: "call" }]);
  expect((await repeatOf(callId)).moot).toBe(true);
  await raise(0);
  expect([(await getCall(gm, callId)).tieNeeds, (await repeatOf(callId)).moot]).toEqual([null, false]);
  expect((await ledgerReport(gm, campaignId)).rolls.size).toBe(5);
});

test("D7: when one of three leaves a tie, a void of their tie-break settles it on the same dice", async () => {
  const { campaignId, sceneId, irene, tomas } = await makeTable({ system: "d20" });
  const cook = await makeCharacter(gm, campaignId, "Cook", { npc: true });
  const sides = [irene, tomas, cook].map((characterId) => ({ characterId, formula: "1d20*0" }));
  const callId = await call(sceneId, [], { sides, opposed: true });
  for (const { characterId } of sides) await answer(gm, sceneId, callId, { characterId });
  await voidRoll((await getCall(gm, callId)).sides[2]);
  expect([(await getCall(gm, callId)).tieNeeds, (await repeatOf(callId)).moot]).toEqual(["void", true]);
  await voidRoll((await repeatOf(callId)).sides[2]);
  expect([(await getCall(gm, callId)).tieNeeds, (await repeatOf(callId)).moot]).toEqual([null, false]);
  await expectSoundLedger(campaignId);
});
