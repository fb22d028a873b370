import type { Formula } from "@/lib/dice/formula";
import type { Rolled } from "@/lib/dice/result";
import { mainStep, sumOfModifiers } from "@/lib/rules/game/steps";
import type { Rules } from "@/lib/rules/resolve";
import type { RollView } from "@/lib/server/rolls/views";
import { say, type T } from "@/messages/translate";

export interface AmendableDraw {
  /** Empty for a formula. */
  step: string;
  title: string;
  formula: Formula;
  rolled: Rolled;
  /** Without the adjustment. */
  modifier: number;
  adjustment: number;
  difficulty: number | null;
}

/** What the amendment form needs of a roll. */
export interface Amendable {
  title: string;
  rules: Rules;
  void: boolean;
  mainStep: string;
  draws: AmendableDraw[];
}

/** Neither a roll that is face down nor one that is open has an outcome to amend. */
export function canAmend(roll: RollView): boolean {
  return !roll.faceDown && !roll.pause;
}

export function amendable(roll: RollView, t: T): Amendable {
  const { action, formula, rolled, rules, adjustment, difficulty } = roll;
  if (!action) {
    const draws =
      formula && rolled
        ? [{ step: "", title: "", formula, rolled, modifier: sumOfModifiers(roll.modifiers), adjustment, difficulty }]
        : [];
    return { title: roll.reason, rules, void: roll.void, mainStep: "", draws };
  }
  const draws = action.steps
    .filter(({ unused }) => !unused)
    .map((step) => {
      const adjusted = action.amendments[step.label]?.adjustment ?? 0;
      return {
        step: step.label,
        title: say(step.title, t),
        formula: step.formula,
        rolled: step.rolled,
        modifier: step.modifier - adjusted,
        adjustment: adjusted,
        difficulty: step.difficulty?.value ?? null,
      };
    });
  return { title: say(action.title, t), rules, void: roll.void, mainStep: mainStep(action.steps)?.label ?? "", draws };
}
