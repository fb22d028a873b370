import { expect, test } from "vitest";
import { listNotifications } from "@/lib/server/notifications/inbox";
import { ana, bruno, gm } from "@/lib/server/testing/cast";
import { perform, setSheet } from "@/lib/server/testing/game";
import { rollAs, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { expectSoundLedger, makeCharacter, makeTable } from "@/lib/server/testing/table";
import { closeRoll, decideRoll } from "./decide";
import { getStage } from "./queries";

/** Irene and a marine, within reach of each other and both free to act. */
async function melee() {
  const table = await makeTable({ system: "d20" });
  const { campaignId, sceneId, irene } = table;
  const sheet = { actionPoints: 0, hitPoints: 100, attacks: [{ name: "Hook", first: 2, damage: "1d4" }] };
  await setSheet(irene, sheet);
  const foe = await makeCharacter(gm, campaignId, "Marine", { npc: true, sheet });
  await perform(gm, sceneId, null, "fight.start", { party: [irene], foes: [foe] });
  await perform(gm, sceneId, null, "fight.initiative");
  for (const side of ["party", "foes"]) await perform(gm, sceneId, null, "fight.free", { side, free: true });
  await perform(gm, sceneId, irene, "engage", { figures: [foe] });
  return { ...table, foe };
}

test("D22: a player's turn waits for the GM, and neither their post nor their click takes the foe's choice", async () => {
  const { campaignId, sceneId, irene, foe } = await melee();
  const id = await perform(ana, sceneId, irene, "turn", { action: "run" });
  expect((await listNotifications(gm))[0]).toMatchObject({ kind: "decide", subject: { id } });
  await write(ana, sceneId);
  const { step, options } = (await rollAs(ana, id)).pause;
  expect(options).toEqual([]);
  expect(await refusal(decideRoll(ana, id, { step, option: "pass" }))).toBe("forbidden notYourCharacter");
  expect((await getStage(ana, sceneId)).waitingOn).toEqual([foe]);

  await decideRoll(gm, id, { step, option: "strike.hook" });
  expect((await rollAs(gm, id)).action.steps[0].label).toBe("opportunity.1");
  expect(await rollAs(ana, id)).toMatchObject({ pause: null, action: { steps: [] } });
  expect((await listNotifications(ana))[0]).toMatchObject({ kind: "completed", subject: { id } });
  await expectSoundLedger(campaignId);
});

test("D22: a foe's turn waits for the player, until a GM closes it", async () => {
  const { campaignId, sceneId, foe } = await melee();
  const id = await perform(gm, sceneId, foe, "turn", { action: "run" });
  expect((await listNotifications(ana))[0]).toMatchObject({ kind: "decide", subject: { id } });
  expect((await rollAs(ana, id)).pause.options).toHaveLength(3);
  expect((await rollAs(bruno, id)).pause.options).toEqual([]);
  await closeRoll(gm, id);
  expect(await rollAs(gm, id)).toMatchObject({ pause: null, action: { steps: [] } });
  await expectSoundLedger(campaignId);
});
