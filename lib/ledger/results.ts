import type { Opposition } from "@/lib/rules/contract";
import { judgeRoll, opposeRolls } from "@/lib/rules/resolve";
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
  { rules, formula, rolled }: Pick<RollRecord, "rules" | "formula" | "rolled">,
  terms: Terms,
): Result[] {
  const difficulty = terms.void ? null : terms.difficulty;
  return judgeRoll(rules, formula, rolled, { difficulty, modifier: terms.modifier }).map(
    ({ total, outcome, levels }) => ({ total, outcome, levels: terms.secretDifficulty ? null : levels }),
  );
}

/** The outcomes of a contest's sides, in their order, under the first side's rules. */
export function contestOutcome(sides: readonly { roll: RollRecord; adjustment: number }[]): Opposition {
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
