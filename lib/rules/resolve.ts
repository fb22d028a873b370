import { checkFormula } from "@/lib/dice/check";
import type { Formula } from "@/lib/dice/formula";
import type { Rolled, RolledRepeat } from "@/lib/dice/result";
import type { Attempt, Opposition, Outcome, RollOptions, RuleSystem, Settings } from "./contract";
import { findRuleSystem } from "./registry";
import { settingsInForce } from "./settings";

/** The step of a formula action at its first throw, or at a later one that a tie has called for. */
export function formulaStep(attempt: number): string {
  return `roll.${attempt}`;
}

export const FORMULA_STEP = formulaStep(1);

/** The rules that a roll was made under, as the ledger records them. */
export interface Rules {
  system: string;
  version: number;
  settings: Settings;
}

export interface Judgement {
  /** With the modifier added. */
  total: number;
  /** Null without a difficulty. */
  outcome: Outcome | null;
  levels: number;
}

export interface OpposedSide {
  formula: Formula;
  rolled: Rolled;
  modifier: number;
}

/** Rules that come from outside are checked with `findRuleSystem` first, so unknown ones here are a bug. */
export function rulesInForce(rules: Rules): { system: RuleSystem; settings: Settings } {
  const system = findRuleSystem(rules.system, rules.version);
  if (!system) throw new Error(`Unknown rules: ${rules.system}, version ${rules.version}`);
  return { system, settings: settingsInForce(system, rules.settings) };
}

/** The formula to roll. An explosion that the rules add can make it endless or too large, which is refused here. */
export function prepareFormula(rules: Rules, formula: Formula, options: RollOptions): Formula {
  const { system, settings } = rulesInForce(rules);
  const prepared = system.prepare(formula, settings, options);
  checkFormula(prepared);
  return prepared;
}

/** One judgement for each repeat. */
export function judgeRoll(
  rules: Rules,
  prepared: Formula,
  rolled: Rolled,
  { difficulty, modifier, purpose }: { difficulty: number | null; modifier: number; purpose?: string },
): Judgement[] {
  const { system, settings } = rulesInForce(rules);
  return rolled.repeats.map((roll) => {
    const attempt = { ...attemptOf(prepared, roll, modifier), purpose };
    const ruling = difficulty === null ? { outcome: null, levels: 0 } : system.judge(attempt, difficulty, settings);
    return { total: attempt.total, ...ruling };
  });
}

/** A side whose formula repeats enters the contest with its first repeat. */
export function opposeRolls(rules: Rules, sides: readonly OpposedSide[]): Opposition {
  const { system, settings } = rulesInForce(rules);
  const attempts = sides.flatMap(({ formula, rolled, modifier }) =>
    rolled.repeats.slice(0, 1).map((roll) => attemptOf(formula, roll, modifier)),
  );
  return system.oppose(attempts, settings);
}

function attemptOf(formula: Formula, roll: RolledRepeat, modifier: number): Attempt {
  return { formula, roll, total: roll.total + modifier };
}
