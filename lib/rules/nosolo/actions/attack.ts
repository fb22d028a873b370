import { seldom } from "../../fields/field";
import { REASON_FIELD, titleWithReason } from "../../game/inputs";
import { inFight, spendDeeds } from "../effort";
import type { Reading } from "../reading";
import { strike } from "../strike";
import type { NosoloAction } from "../types";
import { weaponOf } from "../weapons";
import { say } from "../words";
import { bonusFields, described, takeBonuses, type BonusValues } from "./parts";
import { takeTarget, targetFields, typedDefence, type TargetValues } from "./targeting";

/** One blow or shot by someone who is not in a tracked fight. */
export function attack(reading: Reading): NosoloAction {
  return {
    ...described("attack", "combat"),
    rule: "D10",
    offered: (situation) => !inFight(situation),
    fields: (situation) => [...targetFields(reading, situation), ...bonusFields(situation), seldom(REASON_FIELD)],
    run(play, values: TargetValues & BonusValues & { reason: string }) {
      play.title(titleWithReason(play.actor, say("deeds.attack"), values.reason));
      spendDeeds(reading, play, ["attack"]);
      const target = takeTarget(reading, play, values.target, values.mooks);
      const bonuses = takeBonuses(play, values);
      const attacker = play.actor;
      strike(reading, play, {
        ...{ name: "attack", attacker, target, bonuses, mooks: values.mooks },
        weapon: weaponOf(reading, attacker.sheet, values.weapon),
        defence: typedDefence(play, values),
      });
      reading.health.afterEffort?.(play, play.actor);
    },
  };
}
