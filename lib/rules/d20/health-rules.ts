import type { HealthRules } from "../nosolo/reading";
import { nameOf } from "../phrase";
import { cling, strain, suffer } from "./harm";
import { applyToHealth, cannotAct, conditionOf, hitPointsMeter, UNHURT, type HealthChange } from "./health";
import type { D20Figure } from "./types";
import { say } from "./words";

export const HEALTH_RULES: HealthRules = {
  initial: UNHURT,
  apply: applyToHealth,
  status(figure: D20Figure) {
    const condition = conditionOf(figure);
    const lastStand = figure.state.health.lastStand && condition !== "dead" ? [say("lastStand")] : [];
    return { meters: [hitPointsMeter(figure)], conditions: [say(`conditions.${condition}`), ...lastStand] };
  },
  cannotAct,
  isDead: (figure: D20Figure) => conditionOf(figure) === "dead",
  needsRescue: (figure: D20Figure) => ["dying", "dead"].includes(conditionOf(figure)),
  suffer,
  slowed: (figure: D20Figure) =>
    conditionOf(figure) === "disabled"
      ? { rule: "D24", text: say("refusals.disabled", { name: nameOf(figure) }) }
      : null,
  afterEffort: strain,
  startTurn: cling,
  leaveFight(play, { id, state }: D20Figure) {
    if (state.health.lastStand) play.effect(id, { type: "leavesFight" } satisfies HealthChange);
  },
};
