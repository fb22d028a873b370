import { parseFormula } from "@/lib/dice/parse";
import type { Hit, Reading } from "../nosolo/reading";
import type { Weapon } from "../nosolo/weapons";
import { HEALTH_RULES } from "./health-rules";
import { RUNGS, sayOnLadder } from "./ladder";
import { setWounds } from "./set-wounds";
import { damageValue, SHEET, type FudgeAttack } from "./sheet";
import { woundPenalties } from "./wounds";

export const reading: Reading = {
  die: parseFormula("4dF"),
  ladder: RUNGS,
  usualDifficulty: 1,
  reputationDifficulty: 3,
  taken: { routine: 0, patient: 3 },
  stances: { charging: { attack: 1, defence: -1 }, defensive: { attack: -2, defence: 1 } },
  threatChance: 0,
  cites: { take: "F2" },
  bonuses: ({ flanking, actionPoint, furtherMook }) => ({
    flanking: Number(flanking),
    actionPoint: Number(actionPoint),
    furtherMook: Number(furtherMook),
  }),
  abilityModifier: (level) => level,
  skillsAreRanks: () => false,
  natural: () => null,
  penalties: woundPenalties,
  sayScore: sayOnLadder,
  sayLevel: sayOnLadder,
  sheet: SHEET,
  health: HEALTH_RULES,
  actions: [setWounds],
  /** F4 */
  damage: (_, { weapon, step }: Hit & { weapon: Weapon<FudgeAttack> }) =>
    damageValue(weapon) + step.total - (step.difficulty?.value ?? step.total),
};
