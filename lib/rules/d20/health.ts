import type { Breach } from "../game/breach";
import { nameOf } from "../phrase";
import type { Meter } from "../sheets/contract";
import { scale } from "./scale";
import type { D20Figure } from "./types";
import { say } from "./words";

/** D27 */
const DEAD_AT = -10;

export type Health = {
  /** Hit points lost. */
  lost: number;
  /** It matters only below 0 hit points. */
  recovery: "dying" | "stable" | "awake";
  /** Got up under D31 in the fight under way. */
  lastStand: boolean;
  /** Went negative during a last stand. */
  slain: boolean;
};

export type HealthChange =
  | { type: "damage"; points: number }
  | { type: "collapses" }
  | { type: "strains" }
  | { type: "bleeds" }
  | { type: "stabilises" }
  | { type: "wakes" }
  | { type: "getsUp"; inFight: boolean }
  | { type: "leavesFight" }
  | { type: "adjusted"; by: number; recovery: Health["recovery"] }
  | { type: "rescued" };

export type Condition = "unhurt" | "hurt" | "disabled" | "dying" | "stable" | "dead";

export const UNHURT: Health = { lost: 0, recovery: "dying", lastStand: false, slain: false };

export function hitPointsOf({ sheet, state }: D20Figure): number {
  return sheet.hitPoints - state.health.lost;
}

/** D24 to D27. */
export function conditionOf(figure: D20Figure): Condition {
  const { lost, recovery, slain } = figure.state.health;
  const left = hitPointsOf(figure);
  if (slain || left <= DEAD_AT) return "dead";
  if (left < 0) return recovery === "awake" ? "disabled" : recovery;
  if (left === 0) return "disabled";
  return lost > 0 ? "hurt" : "unhurt";
}

export function isBelowZero(figure: D20Figure): boolean {
  return hitPointsOf(figure) < 0 && conditionOf(figure) !== "dead";
}

export function cannotAct(figure: D20Figure): Breach | null {
  const rules: Partial<Record<Condition, string>> = { dying: "D25", stable: "D26", dead: "D27" };
  const condition = conditionOf(figure);
  const rule = rules[condition];
  return rule ? { rule, text: say(`refusals.${condition}`, { name: nameOf(figure) }) } : null;
}

export function hitPointsMeter(figure: D20Figure): Meter {
  return { type: "gauge", label: say("hitPoints"), value: hitPointsOf(figure), max: figure.sheet.hitPoints };
}

/** Each change checks that its occasion still holds, since a void may have taken away the wound behind it. */
export function applyToHealth(figure: D20Figure, change: HealthChange): Health {
  const { health } = figure.state;
  const { hitPoints, constitution } = figure.sheet;
  const condition = conditionOf(figure);
  switch (change.type) {
    case "damage":
      return wounded(figure, change.points);
    case "collapses":
      return hitPointsOf(figure) < 0 ? health : wounded(figure, hitPointsOf(figure) + 1);
    case "strains":
      return condition === "disabled" ? wounded(figure, 1) : health;
    case "bleeds":
      return condition === "dying" ? wounded(figure, 1) : health;
    case "stabilises":
      return condition === "dying" ? { ...health, recovery: "stable" } : health;
    case "wakes":
      return condition === "stable" ? { ...health, recovery: "awake" } : health;
    case "getsUp": {
      if (!isBelowZero(figure)) return health;
      const left = Math.max(1, scale.abilityModifier(constitution));
      return { ...UNHURT, lost: Math.max(0, hitPoints - left), lastStand: change.inFight };
    }
    case "leavesFight":
      return { ...health, lastStand: false };
    case "adjusted":
      return { ...health, lost: Math.max(0, health.lost - change.by), recovery: change.recovery, slain: false };
    case "rescued":
      return condition === "dead" || hitPointsOf(figure) < 0 ? { ...UNHURT, lost: hitPoints } : health;
  }
}

/** New damage starts the dying again (D26), and kills whoever is on a last stand (D31). */
function wounded(figure: D20Figure, points: number): Health {
  const { health } = figure.state;
  const slain = health.slain || (health.lastStand && hitPointsOf(figure) < points);
  return { ...health, lost: health.lost + points, recovery: "dying", slain };
}
