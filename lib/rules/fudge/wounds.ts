import type { Modifier } from "../game/result";
import type { Meter } from "../sheets/contract";
import type { FudgeFigure } from "./types";
import { say } from "./words";

/** F5: each takes three points of damage, and past the last is death. */
export const LEVELS = ["scratch", "hurt", "veryHurt", "incapacitated"] as const;

const DAMAGE_A_LEVEL = 3;

export type Level = (typeof LEVELS)[number];

/** The boxes marked at each level. */
export type Wounds = Record<Level, number> & { dead: boolean };

export type WoundChange =
  | { type: "wound"; damage: number }
  | { type: "marksAdjusted"; by: Record<Level, number>; dead: boolean }
  | { type: "rescued" };

export const UNHURT: Wounds = { scratch: 0, hurt: 0, veryHurt: 0, incapacitated: 0, dead: false };

/** F8 */
const PENALTIES: Partial<Record<string, number>> = { hurt: -1, veryHurt: -2 };

export function byLevel(value: (level: Level) => number): Record<Level, number> {
  return Object.fromEntries(LEVELS.map((level) => [level, value(level)])) as Record<Level, number>;
}

export function boxesOf({ sheet }: FudgeFigure, level: Level): number {
  return sheet[`${level}Boxes`];
}

/** F5 to F7: the box that this damage marks, or null for none. */
export function boxFor(figure: FudgeFigure, damage: number): Level | "dead" | null {
  if (damage <= 0) return null;
  const start = Math.ceil(damage / DAMAGE_A_LEVEL) - 1;
  const free = LEVELS.slice(start).find((level) => figure.state.health[level] < boxesOf(figure, level)) ?? "dead";
  return LEVELS[start] === "scratch" && (free === "incapacitated" || free === "dead") ? null : free;
}

export function conditionOf({ state: { health } }: FudgeFigure): Level | "dead" | "unhurt" {
  return health.dead ? "dead" : (LEVELS.findLast((level) => health[level] > 0) ?? "unhurt");
}

export function woundPenalties(figure: FudgeFigure): Modifier[] {
  const condition = conditionOf(figure);
  const value = PENALTIES[condition];
  return value ? [{ label: say(`conditions.${condition}`), value, source: "rule" }] : [];
}

export function woundMeters(figure: FudgeFigure): Meter[] {
  return LEVELS.map((level) => {
    const marked = figure.state.health[level];
    return {
      type: "boxes",
      label: say(`conditions.${level}`),
      marked,
      total: Math.max(marked, boxesOf(figure, level)),
    };
  });
}

export function applyToWounds(figure: FudgeFigure, change: WoundChange): Wounds {
  const wounds = figure.state.health;
  switch (change.type) {
    case "wound": {
      const box = boxFor(figure, change.damage);
      if (box === null) return wounds;
      return box === "dead" ? { ...wounds, dead: true } : { ...wounds, [box]: wounds[box] + 1 };
    }
    case "marksAdjusted":
      return { ...byLevel((level) => Math.max(0, wounds[level] + change.by[level])), dead: change.dead };
    case "rescued":
      return wounds.dead ? { ...wounds, incapacitated: Math.max(1, wounds.incapacitated), dead: false } : wounds;
  }
}
