import type { FormFields } from "@/lib/form-fields";
import { readWholeNumber } from "@/lib/text";

export interface RollRequestForm {
  reason: string;
  formula: string;
  difficulty: number | undefined;
  plainDice: boolean;
  hidden: boolean;
  secretDifficulty: boolean;
}

export function readRollForm(fields: FormFields): RollRequestForm {
  return {
    reason: fields.text("reason"),
    formula: chosenFormula(fields.texts("formula", "dice", "bonus")),
    difficulty: fields.number("difficulty"),
    plainDice: fields.flag("plainDice"),
    hidden: fields.flag("hidden"),
    secretDifficulty: fields.flag("secretDifficulty"),
  };
}

/** A typed formula, or else the one that the dice and the bonus add up to. */
export function chosenFormula({ formula, dice, bonus }: Record<"formula" | "dice" | "bonus", string>): string {
  if (formula.trim()) return formula;
  const number = readWholeNumber(bonus);
  if (number === undefined) return dice;
  // A bonus may also be more dice.
  const added = Number.isNaN(number) ? bonus.trim() : String(number);
  return /^[-+−–]/.test(added) ? dice + added : `${dice}+${added}`;
}
