import { formatFormula } from "@/lib/dice/format";
import { seesRoll } from "@/lib/policy/sight";
import { db, type Roll } from "@/lib/server/db/client";
import { BATCH, inBatches } from "@/lib/server/downloads/batches";
import { type RollView, viewRolls } from "@/lib/server/rolls/views";
import type { OwnPlace } from "./posts-text";

/** Rolls made by them or for them, as they see them today. Of one that is out of sight, only the reason that they wrote. */
export async function* rollsJson({ campaign, seat, accountId, sceneTitles }: OwnPlace): AsyncGenerator<string> {
  const own = { campaignId: campaign.id, quiet: false, OR: [{ rollerId: accountId }, { ownerId: accountId }] };
  const batches = inBatches<Roll>((last) =>
    db().roll.findMany({ where: { ...own, order: { gt: last?.order ?? -1 } }, orderBy: { order: "asc" }, take: BATCH }),
  );
  let separator = "\n";
  yield "[";
  for await (const rolls of batches) {
    const inSight = rolls.filter((roll) => sceneTitles.has(roll.sceneId) && seesRoll(seat, roll));
    const views = await viewRolls(seat, inSight);
    for (const { id, sceneId, rollerId, callId, reason, createdAt } of rolls) {
      const view = views.find((one) => one.id === id);
      if (!view && !(rollerId === accountId && callId === null && reason)) continue;
      const scene = sceneTitles.get(sceneId) ?? sceneId;
      yield separator + JSON.stringify({ id, createdAt, scene, reason, ...(view && diceRecord(view)) });
      separator = ",\n";
    }
  }
  yield "\n]\n";
}

function diceRecord({ name, action, formula, rolled, difficulty, results, status }: RollView): object {
  return {
    name,
    action: action?.id ?? null,
    formula: formula && formatFormula(formula),
    faces: action?.steps.flatMap((step) => step.rolled.faces) ?? rolled?.faces ?? [],
    difficulty,
    results,
    status,
  };
}
