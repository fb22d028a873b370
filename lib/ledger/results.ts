import { judgeRoll } from "@/lib/rules/resolve";
import type { Result, RollRecord } from "./records";

export interface Terms {
  /** The request's modifier plus the GM's adjustment, if any. */
  modifier: number;
  /** The true number, also when it is secret. Null in an opposed roll. */
  difficulty: number | null;
  secretDifficulty: boolean;
  void: boolean;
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
