import { expect, test } from "vitest";
import { setHouseRules } from "@/lib/server/campaigns/house-rules";
import { ana, bruno, gm, guest } from "@/lib/server/testing/cast";
import { answer, call, judgeRoll, rollAs } from "@/lib/server/testing/play";
import { expectSoundLedger, ledgerReport, makeTable } from "@/lib/server/testing/table";

/** Irene cannot reach the DC and Tomás cannot miss it. The dice are real, so they roll until she has a 20 or he a 1. */
async function naturalAgainstTheTotal(naturalSaves: boolean, score: string) {
  const { campaignId, sceneId, irene, tomas } = await makeTable({ system: "d20" });
  await setHouseRules(gm, campaignId, { houseRules: { naturalSaves } });
  const sides = [
    { characterId: irene, score, modifier: -50 },
    { characterId: tomas, score, modifier: 50 },
  ];
  for (;;) {
    const callId = await call(sceneId, [], { sides, difficulty: 10 });
    for (const [player, face] of [
      [ana, 20],
      [bruno, 1],
    ]) {
      const roll = await rollAs(guest, await answer(player, sceneId, callId));
      if (roll.rolled.faces[0] === face) return { campaignId, roll, face };
    }
  }
}

test.each([
  [true, "will", true],
  [false, "will", false],
  [true, "spot", false],
])(
  "D21: with the setting %s, a natural settles a called roll of %s: %s",
  async (setting, score, settles) => {
    const { campaignId, roll, face } = await naturalAgainstTheTotal(setting, score);
    const outcome = (face === 20) === settles ? "success" : "failure";
    expect(roll.results[0].outcome).toBe(outcome);
    expect(JSON.stringify(roll.notes).includes("natural")).toBe(settles);

    await judgeRoll(roll.id, "amend", { difficulty: 12, reason: "Harder" });
    expect((await rollAs(guest, roll.id)).results[0].outcome).toBe(outcome);
    const logged = [...(await ledgerReport(guest, campaignId)).rolls.values()].at(-1);
    expect(logged).toMatchObject({ status: "verified", results: [{ outcome }] });
    await expectSoundLedger(campaignId, [gm]);
  },
  120_000,
);
