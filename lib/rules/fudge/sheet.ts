import type { NumberShape, SheetParts } from "../nosolo/reading";
import type { Attack, Sheet } from "../nosolo/sheet";
import type { Weapon } from "../nosolo/weapons";
import { words } from "../phrase";
import { RUNGS } from "./ladder";
import { READY_MADE } from "./ready-made";
import { LEVELS, woundMeters, type Level } from "./wounds";
import { say } from "./words";

export type FudgeAttack = Attack & { damage: number };

export type FudgeSheet = Sheet & Record<`${Level}Boxes`, number>;

const UNARMED_DAMAGE = 1;

const TRAIT: NumberShape = { default: 0, min: -10, max: 20, ladder: RUNGS, ladderOnly: true };

export function damageValue({ row }: Weapon<FudgeAttack>): number {
  return row?.damage ?? UNARMED_DAMAGE;
}

export const SHEET: SheetParts = {
  ability: TRAIT,
  score: TRAIT,
  defence: TRAIT,
  usualAbility: { min: -3, max: 4 },
  healthFields: LEVELS.map((level) => ({
    ...{ id: `${level}Boxes`, type: "number", min: 0, max: 12 },
    label: say("boxes", { level: say(`conditions.${level}`) }),
    default: level === "scratch" ? 3 : 1,
  })),
  skillFields: [],
  damageFields: [{ id: "damage", type: "number", label: say("damageValue"), default: 3, min: 0, max: 50 }],
  skillsHint: say("skillsHint"),
  presentHealth: woundMeters,
  presentDamage: (_, weapon: Weapon<FudgeAttack>) => words(damageValue(weapon)),
  readyMade: READY_MADE,
};
