import { roleName, type Wording } from "@/components/campaigns/wording";
import type { RolledTerm } from "@/lib/dice/result";
import { sumInWords } from "@/lib/dice/sum";
import type { StepView } from "@/lib/rules/game/project";
import type { Modifier } from "@/lib/rules/game/result";
import { words } from "@/lib/rules/phrase";
import type { Rules } from "@/lib/rules/resolve";
import type { RollView, ShownResult } from "@/lib/server/rolls/views";
import type { T } from "@/messages/translate";
import { labelledSum } from "./sum-words";

/** One throw as a card and a book both tell it. */
interface Throw {
  terms: RolledTerm[];
  sum: string;
}

/** One for each repeat of a formula, or null while its dice are face down. */
export function formulaThrows(roll: RollView, wording: Wording): (Throw & { result: ShownResult })[] | null {
  const { formula, rolled, secretDifficulty: secret } = roll;
  if (!formula || !rolled) return null;
  const adjustment: Modifier = { label: words(roleName("gm", wording)), value: roll.adjustment, source: "gm" };
  const modifiers = roll.adjustment ? [...roll.modifiers, adjustment] : roll.modifiers;
  const difficulty = roll.difficulty === null && !secret ? null : { value: roll.difficulty, name: null, secret };
  return roll.results.flatMap((result, index) => {
    const repeat = rolled.repeats[index];
    if (!repeat) return [];
    const parts = { modifiers, difficulty, dice: sumInWords(formula, repeat), total: result.total };
    return { terms: repeat.terms, sum: labelledSum(parts, roll.rules, wording.t), result };
  });
}

export function stepThrow(step: StepView, rules: Rules, t: T): Throw | null {
  const [repeat] = step.rolled.repeats;
  if (!repeat) return null;
  const amount = step.rolled.faces.length === 0 && !step.difficulty;
  return {
    terms: repeat.terms,
    sum: labelledSum({ ...step, amount, dice: sumInWords(step.formula, repeat) }, rules, t),
  };
}
