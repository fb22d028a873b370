import type { HealthRules } from "../nosolo/reading";
import { nameOf } from "../phrase";
import type { FudgeFigure, FudgePlay } from "./types";
import { applyToWounds, boxFor, conditionOf, UNHURT, woundMeters, type WoundChange } from "./wounds";
import { say } from "./words";

const isDead = ({ state }: FudgeFigure): boolean => state.health.dead;

export const HEALTH_RULES: HealthRules = {
  initial: UNHURT,
  apply: applyToWounds,
  status: (figure: FudgeFigure) => ({
    meters: woundMeters(figure),
    conditions: [say(`conditions.${conditionOf(figure)}`)],
  }),
  cannotAct(figure: FudgeFigure) {
    const condition = conditionOf(figure);
    if (condition !== "dead" && condition !== "incapacitated") return null;
    return { rule: condition === "dead" ? "F6" : "F8", text: say(`refusals.${condition}`, { name: nameOf(figure) }) };
  },
  isDead,
  needsRescue: isDead,
  suffer,
};

/** An NPC's damage, less the attack's value, would be the margin over its Defence: only GMs read it. */
function suffer(play: FudgePlay, target: FudgeFigure, dealt: number): void {
  const damage = Math.max(0, dealt - target.sheet.reduction);
  const box = boxFor(target, damage);
  const result = box ? say(`conditions.${box}`) : say(damage > 0 ? "scratchIgnored" : "noWound");
  if (damage > 0) play.effect(target.id, { type: "wound", damage } satisfies WoundChange);
  play.sayNumbers(target, say("lines.wound", { name: nameOf(target), damage, result }));
  sayCondition(play, target.id);
}

export function sayCondition(play: FudgePlay, id: string): void {
  const figure = play.figure(id);
  play.sayOnce(say("lines.condition", { name: nameOf(figure), condition: say(`conditions.${conditionOf(figure)}`) }));
}
