import { holdsTurn } from "../../fight/turns";
import type { Shortcut } from "../../game/contract";
import { mookOdds } from "../aim";
import { canAct } from "../condition";
import { overBudget, type Deed } from "../deeds";
import { footingOf } from "../footing";
import { interrupterOf } from "../opportunity";
import type { Reading } from "../reading";
import type { NosoloSituation } from "../types";
import { weaponsOf } from "../weapons";
import { say } from "../words";
import { foesOf } from "./targeting";

/** On each foe's row, the turns that need no form: the sheet's first attack, and nothing else. */
export function turnShortcuts(reading: Reading, situation: NosoloSituation): Shortcut[] {
  const attacker = situation.actor;
  const [weapon] = weaponsOf(reading, attacker.sheet);
  const fits = (deed: Deed): boolean => !overBudget([...footingOf(situation.stage, attacker.id).deeds, deed]);
  if (!weapon || !holdsTurn(situation) || !canAct(reading, attacker) || !fits("attack")) {
    return [];
  }
  if (interrupterOf(situation, attacker.id)) return [];
  const full = weapon.scores.length > 1 && fits("fullAttack") && !reading.health.slowed?.(attacker);

  return foesOf(reading, situation).flatMap((target) => {
    const button = (key: string, action: Deed, odds = { count: 1, chance: 0 }): Shortcut => ({
      panel: "fight",
      row: target.id,
      label: say(`buttons.${key}`, { weapon: weapon.label, ...odds }),
      values: { action, weapon: weapon.id, target: target.id, mooks: odds.count },
    });
    const fell = mookOdds(reading, situation, { attacker, target, weapon }).map((odds) =>
      button("fell", "attack", odds),
    );
    return [
      ...(fell.length > 0 ? fell : [button("attack", "attack")]),
      ...(full ? [button("fullAttack", "fullAttack")] : []),
    ];
  });
}
