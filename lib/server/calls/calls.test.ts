import { expect, test } from "vitest";
import { exportLedger } from "@/lib/server/ledger/export";
import { listNotifications } from "@/lib/server/notifications/inbox";
import { revealCallDifficulty, revealRoll } from "@/lib/server/rolls/reveal";
import { updateScene } from "@/lib/server/scenes/commands";
import { ana, bruno, gm, guest } from "@/lib/server/testing/cast";
import { answer, call, judgeRoll, pageAs, postAs, rollAs, threadAs, whoFinds, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { expectSoundLedger, ledgerReport, makeTable } from "@/lib/server/testing/table";
import { closeCall, createCall } from "./commands";
import { getCall } from "./views";

const EVERYBODY = [gm, ana, bruno, guest];

test("an answer takes every number from the call, and needs no approval", async () => {
  const { campaignId, sceneId, irene } = await makeTable({ system: "freeform" });
  const callId = await call(sceneId, [], {
    sides: [{ characterId: irene, formula: "1d4", modifier: 3 }],
    difficulty: 8,
  });
  const told = await whoFinds([ana, bruno], async (one) => (await listNotifications(one))[0]?.subject.id === callId);
  expect(told).toEqual([ana]);
  await expectSoundLedger(campaignId);

  const id = await answer(ana, sceneId, callId, { formula: "1d4+100", difficulty: 1, reason: "Mine" });
  const { rolled, ...card } = await rollAs(guest, id);
  expect(card).toMatchObject({ name: "Irene", reason: "Notice", difficulty: 8, status: "stands" });
  expect(card.results).toMatchObject([{ total: rolled.faces[0] + 3, outcome: "failure" }]);
  expect(await postAs(guest, await write(ana, sceneId))).toMatchObject({ status: "posted", rolls: [{ id }] });
  await expectSoundLedger(campaignId);
});

test("each character answers once, even when player and GM click together", async () => {
  const { campaignId, sceneId, irene, tomas } = await makeTable();
  const callId = await call(sceneId, [irene, tomas]);
  const clicks = [ana, ana, gm].map((roller) => refusal(answer(roller, sceneId, callId, { characterId: irene })));
  expect((await Promise.all(clicks)).sort()).toEqual(["accepted", ...Array(2).fill("conflict alreadyAnswered")]);
  expect((await ledgerReport(gm, campaignId)).rolls.size).toBe(1);
  await expectSoundLedger(campaignId);
});

test("only those called answer, and the GM for whoever is away", async () => {
  const { campaignId, sceneId, irene } = await makeTable();
  const callId = await call(sceneId, [irene]);
  expect(await refusal(answer(bruno, sceneId, callId))).toBe("forbidden notCalled");
  expect(await refusal(answer(bruno, sceneId, callId, { characterId: irene }))).toBe("forbidden notYourCharacter");
  const id = await answer(gm, sceneId, callId, { characterId: irene });
  expect(await getCall(guest, callId)).toMatchObject({ closed: true, sides: [{ roll: { id, onBehalf: true } }] });
  expect((await postAs(guest, await write(ana, sceneId))).rolls).toMatchObject([{ id }]);
  await expectSoundLedger(campaignId);
});

test("only a GM calls and closes, and a closed call takes no answer", async () => {
  const { sceneId, irene } = await makeTable();
  const callId = await call(sceneId, [irene]);
  expect(await refusal(createCall(ana, sceneId, {}))).toBe("forbidden gmOnly");
  expect(await refusal(closeCall(ana, callId))).toBe("forbidden gmOnly");
  await closeCall(gm, callId);
  expect(await refusal(answer(ana, sceneId, callId))).toBe("conflict callClosed");
});

test("a call that makes no sense is refused, and stores nothing", async () => {
  const { sceneId, irene, tomas } = await makeTable();
  for (const [called, more, code] of [
    [[], {}, "nobodyCalled"],
    [[irene, irene], {}, "calledTwice"],
    [["nobody"], {}, "unknownCharacter"],
    [[irene], { secretDifficulty: true }, "required"],
    [[irene], { opposed: true }, "opposedNeedsTwo"],
    [[irene, tomas], { opposed: true, difficulty: 9 }, "opposedHasNoDifficulty"],
    [[], { sides: [{ characterId: irene, formula: "1d0" }] }, "formulaSides"],
  ]) {
    expect(await refusal(call(sceneId, called, more))).toBe(`invalid ${code}`);
  }
  expect(await threadAs(gm, sceneId)).toEqual([]);
});

test("a call's key makes one call, and refuses another request", async () => {
  const { sceneId, irene, tomas } = await makeTable();
  const ids = await Promise.all([1, 2].map(() => call(sceneId, [irene], { key: "k" })));
  expect([...new Set(ids)]).toEqual(await threadAs(gm, sceneId));
  expect(await refusal(call(sceneId, [tomas], { key: "k" }))).toBe("conflict keyReused");
});

test("a call sent again after its scene closed returns the original", async () => {
  const { sceneId, irene } = await makeTable();
  const id = await call(sceneId, [irene], { key: "k" });
  await updateScene(gm, sceneId, { closed: true });
  expect(await call(sceneId, [irene], { key: "k" })).toBe(id);
});

test("a private call and its answer are for those called, until they are revealed together", async () => {
  const { campaignId, sceneId, irene } = await makeTable();
  const callId = await call(sceneId, [irene], { private: true });
  expect(await refusal(answer(bruno, sceneId, callId))).toBe("missing");
  const id = await answer(ana, sceneId, callId);
  const queries = [(viewer) => getCall(viewer, callId), (viewer) => rollAs(viewer, id)];
  for (const query of queries) expect(await whoFinds(EVERYBODY, query)).toEqual([gm, ana]);
  await expectSoundLedger(campaignId);
  await revealRoll(gm, id, "everyone");
  for (const query of queries) expect(await whoFinds(EVERYBODY, query)).toEqual(EVERYBODY);
  await expectSoundLedger(campaignId);
});

test("a call's secret difficulty stays so through answers and amendments, and checks out when revealed", async () => {
  const { campaignId, sceneId, irene, tomas } = await makeTable();
  const whoReadsIt = () =>
    whoFinds(EVERYBODY, async (viewer) =>
      /\b987654\b/.test(JSON.stringify([await pageAs(viewer, sceneId), await exportLedger(viewer, campaignId)])),
    );
  const callId = await call(sceneId, [irene, tomas], { difficulty: 987_654, secretDifficulty: true });
  await judgeRoll(await answer(ana, sceneId, callId), "amend", { modifier: 2, reason: "Lantern" });
  expect(await whoReadsIt()).toEqual([gm]);
  await expectSoundLedger(campaignId);

  await revealCallDifficulty(gm, callId);
  await answer(bruno, sceneId, callId);
  expect(await whoReadsIt()).toEqual(EVERYBODY);
  expect((await ledgerReport(guest, campaignId)).counts).toMatchObject({ notCheckable: 0, sealed: 0, failed: 0 });
  await expectSoundLedger(campaignId);
});
