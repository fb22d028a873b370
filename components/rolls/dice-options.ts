import type { DicePreset, DifficultyPreset } from "@/lib/rules/contract";
import { type Rules, rulesInForce } from "@/lib/rules/resolve";

/** What a roll form offers, as plain data, so that the browser needs no rule system to draw it. */
export interface DiceOptions {
  rules: Rules;
  dice: readonly [DicePreset, ...DicePreset[]];
  difficulties: readonly DifficultyPreset[];
  offersPlainDice: boolean;
}

export function diceOptions(rules: Rules): DiceOptions {
  const { system, settings } = rulesInForce(rules);
  return {
    rules,
    dice: system.dice,
    difficulties: system.difficulties,
    offersPlainDice: system.offersPlainDice(settings),
  };
}
