import type { Field } from "../../fields/field";
import { choiceField, figuresField, REASON_FIELD, titleWithReason } from "../../game/inputs";
import { common, nameOf, words } from "../../phrase";
import { cannotAct } from "../condition";
import { lacksPoints, payPoints, pointsOf, spending } from "../points";
import type { Reading } from "../reading";
import type { Feat } from "../sheet";
import type { PointUse, SharedChange } from "../state";
import type { NosoloAction, NosoloPlay, NosoloSituation } from "../types";
import { say } from "../words";
import { described, featOptions } from "./parts";

const POINTS_FIELD: Field = { id: "points", type: "number", label: say("actionPoints"), default: 1, min: 1, max: 20 };

const isPc = ({ actor }: NosoloSituation): boolean => !actor.npc;

/** D28 */
export const awardPoints: NosoloAction = {
  ...described("awardPoints", "points", "table"),
  rule: "D28",
  offered: ({ known }) => known.some(({ npc }) => !npc),
  fields({ known }) {
    const pcs = known.filter(({ npc }) => !npc);
    return [{ ...figuresField("figures", say("fields.earners"), pcs), required: true }, POINTS_FIELD, REASON_FIELD];
  },
  run(play, { figures, points, reason }: { figures: string[]; points: number; reason: string }) {
    if (reason !== "") play.title(common("withReason", { title: say("actions.awardPoints"), reason }));
    for (const id of figures) {
      play.effect(id, { type: "points", by: points, use: "award", note: reason } satisfies SharedChange);
      play.say(say("lines.earns", { name: nameOf(play.figure(id)), points }));
    }
  },
};

/** D30 */
export const storyChange: NosoloAction = {
  ...described("storyChange", "points"),
  rule: "D30",
  offered: isPc,
  fields: () => [{ ...REASON_FIELD, label: say("fields.storyChange"), required: true }],
  run(play, { reason }: { reason: string }) {
    play.title(titleWithReason(play.actor, say("pointUses.story"), reason));
    askToSpend(play, "D30", 1, "story", reason);
  },
};

/** D28: whatever else the GM allows. */
export const spendPoints: NosoloAction = {
  ...described("spendPoints", "points"),
  rule: "D28",
  offered: isPc,
  fields: () => [POINTS_FIELD, { ...REASON_FIELD, required: true }],
  run(play, { points, reason }: { points: number; reason: string }) {
    play.title(titleWithReason(play.actor, say("actionPoints"), reason));
    askToSpend(play, "D28", points, "other", reason);
  },
};

/** D8, for a feat that goes with no roll. */
export function useFeat(reading: Reading): NosoloAction {
  const pricedFeats = ({ actor }: NosoloSituation): Feat[] => actor.sheet.feats.filter(({ cost }) => cost > 0);
  return {
    ...described("useFeat", "points"),
    rule: "D8",
    offered: (situation) => pricedFeats(situation).length > 0,
    fields: (situation) => [choiceField("feat", say("fields.feat"), featOptions(pricedFeats(situation))), REASON_FIELD],
    run(play, values: { feat: string; reason: string }) {
      const feat = pricedFeats(play).find(({ id }) => id === values.feat);
      if (!feat) return;
      play.title(titleWithReason(play.actor, words(feat.name), values.reason));
      play.forbid(cannotAct(reading, play.actor));
      payPoints(play, "D8", feat.cost, "feat", feat.name);
    },
  };
}

/** The points are held at once, so that they cannot go on anything else, and spent only when the GM approves. */
function askToSpend(play: NosoloPlay, rule: string, wanted: number, use: PointUse, note: string): void {
  const { actor } = play;
  play.forbid(lacksPoints(actor, wanted, rule));
  play.needApproval();
  const points = Math.min(wanted, pointsOf(actor));
  if (points === 0) return;
  play.cost(actor.id, { type: "pointsHeld", by: points } satisfies SharedChange);
  play.effect(actor.id, { type: "pointsHeld", by: -points } satisfies SharedChange);
  play.effect(actor.id, spending(points, use, note));
  play.say(say("lines.ifAgreed", { points }));
}
