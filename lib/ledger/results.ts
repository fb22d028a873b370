import type { Opposition } from "@/lib/rules/contract";
import { judgeRoll, opposeRolls, rulesInForce } from "@/lib/rules/resolve";
import type { Result, RollRecord, StepTerms } from "./records";

export interface Terms {
  /** The request's modifier plus the GM's adjustment, if any. */
  modifier: number;
  /** The true number, also when it is secret. Null in an opposed roll. */
  difficulty: number | null;
  secretDifficulty: boolean;
  void: boolean;
}

/** The terms that a roll was made under. */
export function termsOfRoll({ terms, request: { action, secret } }: Pick<RollRecord, "terms" | "request">): StepTerms {
  if (terms) return terms;
  if (action.kind !== "formula") throw new Error("A step of a rule action states its terms");
  return {
    formula: action.formula,
    modifier: action.modifier,
    difficulty: action.difficulty,
    secretDifficulty: secret !== null,
  };
}

/** The `results` of a roll or an amendment. The writer and the verifier both call this. */
export function recordedResults(
  { rules, formula, rolled, purpose }: Pick<RollRecord, "rules" | "formula" | "rolled" | "purpose">,
  terms: Terms,
): Result[] {
  const difficulty = terms.void ? null : terms.difficulty;
  return judgeRoll(rules, formula, rolled, { difficulty, modifier: terms.modifier, purpose }).map(
    ({ total, outcome, levels }) => ({ total, outcome, levels: terms.secretDifficulty ? null : levels }),
  );
}

export type Contestant = { roll: RollRecord; adjustment: number };

/** Those that share the highest total, under rules that roll a tie again. */
export function tiedSides<Side extends Contestant>(sides: readonly Side[]): Side[] {
  const rules = sides[0]?.roll.rules;
  if (!rules || !rulesInForce(rules).system.rerollsTies || !contestOutcome(sides).tie) return [];
  return sides.filter((_, index) => sharesTie(sides, index));
}

/** In a contest that is a tie, whether a side is one of those who tied: one more point would have won it. */
export function sharesTie(sides: readonly Contestant[], index: number): boolean {
  const nudged = sides.map((side, at) => (at === index ? { ...side, adjustment: side.adjustment + 1 } : side));
  return contestOutcome(nudged).outcomes[index] === "success";
}

/** The outcomes of a contest's sides, in their order, under the first side's rules. */
export function contestOutcome(sides: readonly Contestant[]): Opposition {
  const rules = sides[0]?.roll.rules;
  if (!rules) return { outcomes: [], tie: false };
  return opposeRolls(
    rules,
    sides.map(({ roll, adjustment }) => ({
      formula: roll.formula,
      rolled: roll.rolled,
      modifier: termsOfRoll(roll).modifier + adjustment,
    })),
  );
}
