import { describe, expect, test } from "vitest";
import { setHouseRules } from "@/lib/server/campaigns/house-rules";
import { exportLedger } from "@/lib/server/ledger/export";
import { getLedgerPage } from "@/lib/server/ledger/page";
import { countQueue } from "@/lib/server/review/queue";
import { revealRollDifficulty } from "@/lib/server/rolls/reveal";
import { newId } from "@/lib/server/site/random";
import { answer, call, judgePost, judgeRoll, pageAs, postAs, roll, rollAs, write } from "@/lib/server/testing/play";
import { ana, bruno, gm, guest } from "@/lib/server/testing/cast";
import { gauge, inEnglish, perform, setSheet, until } from "@/lib/server/testing/game";
import { refusal } from "@/lib/server/testing/refusals";
import { expectSoundLedger, ledgerReport, makeCharacter, makeScene, makeTable } from "@/lib/server/testing/table";
import { getStage, listDependents, listSceneActions, previewSceneAction } from "./queries";

const LIFE = "Life points";
const PISTOL = { id: "pistol", name: "Pistol", kind: "firearm", damage: 2, range: 25, capacity: 500 };

async function range(capacity = PISTOL.capacity) {
  const table = await makeTable();
  await setSheet(table.irene, { physique: 8, dexterity: 7, firearms: 5, weapons: [{ ...PISTOL, capacity }] });
  await setSheet(table.tomas, { physique: 30 });
  const shoot = (values = {}, more = {}) =>
    perform(ana, table.sceneId, table.irene, "shoot", { target: table.tomas, range: "short", ...values }, more);
  const roundsLeft = async () => {
    const actions = inEnglish(await listSceneActions(ana, table.sceneId, table.irene));
    return Number(/\((\d+)\//.exec(actions.find(({ id }) => id === "shoot").fields[0].options[0].label)[1]);
  };
  const hit = (levels = 0) =>
    until(async () => {
      const view = await rollAs(gm, await shoot({ modifier: levels * 10 }));
      if (view.results[0].outcome === "success" && view.results[0].levels === levels) return view;
      await judgeRoll(view.id, "amend", { void: true, reason: "Not the dice that this test needs" });
    });
  return { ...table, shoot, roundsLeft, hit };
}

const damageOf = ({ action }) => action.steps.filter(({ label }) => label.startsWith("damage"));

describe("an action", () => {
  test("takes its costs at once, and its self-narrated consequences with the verdict on its post", async () => {
    const { sceneId, tomas, roundsLeft, hit, campaignId } = await range();
    const shot = await hit();
    expect([shot.status, await roundsLeft(), await gauge(tomas, LIFE)]).toEqual(["pending", 499, 120]);

    const post = await write(ana, sceneId);
    await judgePost(post, "approve");
    await judgePost(post, "approve");
    expect(await gauge(tomas, LIFE)).toBe(120 - damageOf(shot)[0].total);
    await expectSoundLedger(campaignId);
  });

  test("that is voided is refunded, and leaves the state as it would have been", async () => {
    const { sceneId, tomas, roundsLeft, hit, campaignId } = await range();
    const shot = await hit();
    await judgeRoll(shot.id, "approve");
    const later = await perform(gm, sceneId, tomas, "wound", { damage: "5" });
    expect((await listDependents(gm, shot.id)).map(({ id }) => id)).toEqual([later]);

    await judgeRoll(shot.id, "amend", { void: true, reason: "The gun was holstered" });
    expect([await roundsLeft(), await gauge(tomas, LIFE)]).toEqual([500, 115]);
    await expectSoundLedger(campaignId);
  });

  test("that is amended keeps its dice, and draws only those that are missing", async () => {
    const { tomas, hit, campaignId } = await range();
    const shot = await hit();
    await judgeRoll(shot.id, "amend", { difficulty: 1000, reason: "Behind a wall" });
    expect([(await rollAs(ana, shot.id)).results[0].outcome, await gauge(tomas, LIFE)]).toEqual(["failure", 120]);

    await judgeRoll(shot.id, "amend", { difficulty: 5, reason: "No wall after all" });
    const amended = await rollAs(ana, shot.id);
    const [kept, added] = damageOf(amended);
    expect([amended.rolled, kept.rolled]).toEqual([shot.rolled, damageOf(shot)[0].rolled]);
    expect(added.formula.expression).toMatchObject({ count: 1, sides: 6 });
    expect(await gauge(tomas, LIFE)).toBe(120 - kept.total - added.total);
    expect(amended.amendments.map(({ before, after }) => [before.difficulty, after.difficulty])).toEqual([
      [15, 1000],
      [1000, 5],
    ]);
    await expectSoundLedger(campaignId);
  });

  test("R19: ten shots at once never spend the same bullet", async () => {
    const { shoot, roundsLeft, campaignId } = await range(3);
    const answers = await Promise.all(Array.from({ length: 10 }, () => refusal(shoot())));
    expect(answers.toSorted()).toEqual([...Array(3).fill("accepted"), ...Array(7).fill("conflict ruleBroken")]);
    expect(await roundsLeft()).toBe(0);
    await expectSoundLedger(campaignId);
  });

  test("happens once for one nonce, and another request cannot have that nonce", async () => {
    const { shoot, roundsLeft } = await range();
    const nonce = newId();
    expect(new Set(await Promise.all(Array.from({ length: 20 }, () => shoot({}, { nonce })))).size).toBe(1);
    expect(await refusal(shoot({ modifier: 1 }, { nonce }))).toBe("conflict nonceReused");
    expect(await roundsLeft()).toBe(499);
  });

  test("is refused for someone else's character, and only a GM overrides a rule", async () => {
    const { sceneId, irene, tomas, shoot } = await range();
    expect(await refusal(perform(bruno, sceneId, irene, "reload"))).toBe("forbidden notYourCharacter");
    expect(await refusal(perform(ana, sceneId, irene, "setHealth", { life: 99 }))).toBe("forbidden ruleBroken");
    await perform(gm, sceneId, irene, "setRounds", { rounds: 0 });
    expect(await refusal(shoot({}, { override: "Please" }))).toBe("forbidden ruleBroken");
    const allowed = await perform(
      gm,
      sceneId,
      irene,
      "shoot",
      { target: tomas, range: "short" },
      { override: "One in the chamber" },
    );
    expect(inEnglish((await rollAs(guest, allowed)).action.override)).toEqual({
      reason: "One in the chamber",
      breaches: [expect.stringContaining("(rule R19)")],
    });
  });

  test("keeps the settings that it was rolled under", async () => {
    const { campaignId, hit } = await range();
    const shot = await hit(1);
    await setHouseRules(gm, campaignId, { houseRules: { criticalMargin: 1 } });
    await judgeRoll(shot.id, "amend", { modifier: 1, reason: "A steady rest" });
    expect((await rollAs(ana, shot.id)).results[0].outcome).toBe("success");
    expect(await refusal(setHouseRules(gm, campaignId, { houseRules: { criticalMargin: 0 } }))).toBe("invalid tooLow");
  });
});

describe("a fight", () => {
  async function fight() {
    const table = await range();
    const { campaignId, sceneId, irene } = table;
    const foe = await makeCharacter(gm, campaignId, "Lookout", {
      npc: true,
      sheet: { physique: 29, dexterity: 30, dodge: 28 },
    });
    const lurker = await makeCharacter(gm, campaignId, "Lurker", { npc: true });
    await perform(gm, sceneId, null, "fight.start", { party: [irene], foes: [foe], hidden: [lurker] });
    await perform(gm, sceneId, null, "fight.initiative");
    await perform(gm, sceneId, null, "fight.free", { side: "party", free: true });
    return { ...table, foe, lurker };
  }

  test("belongs to its scene, in its own place if it is the table's, and its book-keeping leaves no cards", async () => {
    const { campaignId, sceneId } = await fight();
    const carded = ["fight.start", "fight.initiative"];
    expect((await pageAs(gm, sceneId)).items.map(({ roll }) => roll.action.id)).toEqual(carded);
    expect((await postAs(gm, await write(gm, sceneId))).rolls).toEqual([]);
    expect((await pageAs(guest, sceneId)).items.map(({ roll }) => roll?.action.id)).toEqual([...carded, undefined]);
    expect((await getStage(ana, sceneId)).panels).toHaveLength(1);
    expect((await getStage(ana, await makeScene(campaignId))).panels).toEqual([]);
  });

  test("uses a foe's numbers without approval and without telling them, until the GM does", async () => {
    const { campaignId, sceneId, irene, foe, lurker } = await fight();
    const waiting = await countQueue(gm);
    const request = { action: "strike", characterId: irene, values: { target: foe }, override: "" };
    expect((await previewSceneAction(ana, sceneId, request)).roll).toMatchObject({
      odds: null,
      difficulty: { value: null },
    });
    const blow = await perform(ana, sceneId, irene, "strike", { target: foe });
    await perform(gm, sceneId, lurker, "check", { difficulty: 15 });
    expect([(await rollAs(gm, blow)).difficulty, await countQueue(gm)]).toEqual([63, waiting]);

    const seenBy = async (viewer) =>
      JSON.stringify([
        await pageAs(viewer, sceneId),
        await exportLedger(viewer, campaignId),
        await getLedgerPage(viewer, campaignId, {}),
        await listSceneActions(viewer, sceneId, irene),
      ]);
    for (const secret of [/Lurker/, new RegExp(lurker), /"(value|difficulty)":63\b/, /"(value|max)":116\b/]) {
      expect(await seenBy(gm)).toMatch(secret);
      for (const viewer of [ana, guest]) expect(await seenBy(viewer)).not.toMatch(secret);
    }
    expect((await ledgerReport(ana, campaignId)).counts.notCheckable).toBe(1);

    await revealRollDifficulty(gm, blow);
    expect([(await rollAs(ana, blow)).difficulty, (await ledgerReport(ana, campaignId)).counts.notCheckable]).toEqual([
      63, 0,
    ]);
    await expectSoundLedger(campaignId);
  });
});

describe("a character's state", () => {
  test("R10: lowers a typed formula and the answer to a call made before the wound, which both verify", async () => {
    const { campaignId, sceneId, irene } = await range();
    const callId = await call(sceneId, [], { sides: [{ characterId: irene, score: "firearms", modifier: -1 }] });
    await perform(gm, sceneId, irene, "wound", { damage: "16" });
    const typed = await rollAs(ana, await roll(ana, sceneId, { characterId: irene, formula: "1o3d10" }));
    const answered = await rollAs(ana, await answer(ana, sceneId, callId));
    for (const { formula } of [typed, answered]) expect(formula.expression.keep).toBe("low");
    expect(answered.results[0].total).toBe(answered.rolled.repeats[0].total + 7 + 5 - 1);
    await expectSoundLedger(campaignId);
  });

  test("R11: stops its player from rolling when it is unconscious, but not the GM", async () => {
    const { sceneId, irene } = await range();
    await perform(gm, sceneId, irene, "wound", { damage: "32" });
    expect(await refusal(roll(ana, sceneId, { characterId: irene }))).toBe("conflict ruleBroken");
    expect(await refusal(roll(gm, sceneId, { characterId: irene }))).toBe("accepted");
  });
});
