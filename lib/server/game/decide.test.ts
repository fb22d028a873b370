import { expect, test } from "vitest";
import { removeMember } from "@/lib/server/campaigns/members";
import { exportLedger } from "@/lib/server/ledger/export";
import { listNotifications } from "@/lib/server/notifications/inbox";
import { ana, bruno, gm, guest } from "@/lib/server/testing/cast";
import { gauge, perform, setSheet } from "@/lib/server/testing/game";
import { answer, call, judgeRoll, pageAs, roll, rollAs, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { expectSoundLedger, makeCharacter, makeTable } from "@/lib/server/testing/table";
import { closeRoll, decideRoll } from "./decide";

const POINTS = "Action points";

async function deck(actionPoints = 1) {
  const table = await makeTable({ system: "d20" });
  await setSheet(table.irene, { actionPoints });
  await setSheet(table.tomas, { actionPoints: 0 });
  return table;
}

async function take(viewer, id: string, option: string) {
  return decideRoll(viewer, id, { step: (await rollAs(gm, id)).pause.step, option });
}

const ROLLS = {
  "an attack on a secret Defence": async ({ campaignId, sceneId, irene }) => {
    const foe = await makeCharacter(gm, campaignId, "Marine", {
      npc: true,
      sheet: { defence: 12, hitPoints: 200, dexterity: 12 },
    });
    await perform(gm, sceneId, null, "fight.start", { party: [irene], foes: [foe] });
    await closeRoll(gm, await perform(gm, sceneId, null, "fight.initiative"));
    await perform(gm, sceneId, null, "fight.free", { side: "party", free: true });
    return perform(ana, sceneId, irene, "turn", { action: "attack", target: foe });
  },
  "the answer to a call with a secret DC": async ({ sceneId, irene }) =>
    answer(
      ana,
      sceneId,
      await call(sceneId, [], {
        sides: [{ characterId: irene, score: "spot" }],
        difficulty: 12,
        secretDifficulty: true,
      }),
    ),
  "a GM's typed roll against a secret DC": ({ sceneId, irene }) =>
    roll(gm, sceneId, { characterId: irene, difficulty: 12, secretDifficulty: true }),
};

test.each(Object.entries(ROLLS))("D29: nothing tells the outcome of %s until its player decides", async (_, make) => {
  const table = await deck();
  const { campaignId, sceneId, irene } = table;
  const id = await make(table);
  const open = await rollAs(ana, id);
  expect(open.pause.options.map((option) => option.id)).toEqual(["spend", "stand"]);
  for (const viewer of [ana, guest]) {
    expect(JSON.stringify([await pageAs(viewer, sceneId), await exportLedger(viewer, campaignId)])).not.toMatch(
      /"(outcome|ruling)":"/,
    );
  }
  await expectSoundLedger(campaignId);
  expect(await refusal(take(bruno, id, "spend"))).toBe("forbidden notYourCharacter");

  await take(ana, id, "spend");
  const { rolled, results } = await rollAs(ana, id);
  const total = open.results[0].total + 4;
  expect([rolled, results[0].total, await gauge(irene, POINTS)]).toEqual([open.rolled, total, 0]);
  expect(results[0].outcome).toBe(total >= 12 ? "success" : "failure");
  await expectSoundLedger(campaignId);
});

test("D29: clicks at once never spend one point twice, on one roll or on two", async () => {
  const { campaignId, sceneId, irene } = await deck();
  const ids = [
    await roll(ana, sceneId, { characterId: irene }),
    await perform(ana, sceneId, irene, "check", { difficulty: 10 }),
  ];
  const steps = await Promise.all(ids.map(async (id) => (await rollAs(ana, id)).pause.step));
  const clicks = [0, 1, 0, 1].map((index) =>
    refusal(decideRoll(ana, ids[index], { step: steps[index], option: "spend" })),
  );
  expect((await Promise.all(clicks)).filter((result) => result === "accepted")).toHaveLength(1);
  expect(await gauge(irene, POINTS)).toBe(0);
  await expectSoundLedger(campaignId);
});

test("D29: an open roll stands when its player posts or a GM closes it, and a void refunds the point", async () => {
  const { campaignId, sceneId, irene } = await deck();
  const typed = () => roll(ana, sceneId, { characterId: irene, difficulty: 10 });
  const [posted, closed, spent] = [await typed(), await typed(), await typed()];
  expect(await refusal(judgeRoll(closed, "amend", { difficulty: 5, reason: "Easier" }))).toBe("conflict rollOpen");
  await closeRoll(gm, closed);
  await take(ana, spent, "spend");
  await write(ana, sceneId);
  for (const id of [posted, closed]) expect(await rollAs(ana, id)).toMatchObject({ pause: null, modifiers: [] });

  await judgeRoll(spent, "amend", { void: true, reason: "No roll was needed" });
  expect(await gauge(irene, POINTS)).toBe(1);
  await expectSoundLedger(campaignId);
});

test("D29: a standing order and an empty purse never pause, and dice that are not the game's own count as damage", async () => {
  const { sceneId, irene, tomas } = await deck();
  expect((await rollAs(gm, await roll(bruno, sceneId, { characterId: tomas }))).pause).toBeNull();
  const typed = () => roll(ana, sceneId, { characterId: irene, formula: "2d6" });
  const open = await typed();
  expect((await rollAs(gm, open)).pause).toMatchObject({ default: "stand" });
  await take(ana, open, "stand");
  await perform(ana, sceneId, irene, "orders", { askAfter: ["check"] });
  expect((await rollAs(gm, await typed())).pause).toBeNull();
  const pauseOf = async (score) =>
    (await rollAs(gm, await answer(ana, sceneId, await call(sceneId, [], { sides: [{ characterId: irene, score }] }))))
      .pause;
  expect([await pauseOf("will"), await pauseOf("spot")]).toEqual([null, expect.objectContaining({ default: "stand" })]);
});

test("a point spent on an opposed call can win it, and its player is told when a GM's action waits on them", async () => {
  const { campaignId, sceneId, irene, tomas } = await deck(2);
  const sides = [
    { characterId: irene, formula: "1d20*0+10" },
    { characterId: tomas, formula: "1d20*0+12" },
  ];
  const callId = await call(sceneId, [], { sides, opposed: true });
  const [first, second] = [await answer(ana, sceneId, callId), await answer(bruno, sceneId, callId)];
  await take(ana, first, "spend");
  expect([(await rollAs(guest, first)).results[0].outcome, (await rollAs(guest, second)).results[0].outcome]).toEqual([
    "success",
    "failure",
  ]);

  const blast = await perform(gm, sceneId, null, "hazard", {
    figures: [irene],
    damage: "2",
    save: "reflex",
    difficulty: 15,
  });
  expect((await listNotifications(ana))[0]).toMatchObject({ kind: "decide", subject: { id: blast } });
  await expectSoundLedger(campaignId);
});

test("D33: a rescue does not wait for a player who has left the table", async () => {
  const { campaignId, sceneId, irene } = await deck();
  await perform(gm, sceneId, irene, "setHealth", { hitPoints: -12 });
  await removeMember(gm, campaignId, bruno.id);
  await perform(ana, sceneId, irene, "rescue", { target: irene });
  expect([await gauge(irene, "Hit points"), await gauge(irene, POINTS)]).toEqual([0, 0]);
});
