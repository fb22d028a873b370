// Rolls that are not actions, but are made by a figure: the answer to a GM's call, and a typed formula.
import type { Formula } from "@/lib/dice/formula";
import type { Rolled } from "@/lib/dice/result";
import type { Phrase } from "../phrase";
import { FORMULA_STEP, type Rules, rulesInForce } from "../resolve";
import type { Breach } from "./breach";
import type { Check } from "./contract";
import type { Pause } from "./result";
import { sumOfModifiers } from "./steps";
import type { Figure, World } from "./world";

/** This figure's own roll of a score from `scoresOf`, or null where it has none. */
export function checkFor({ rules }: World, figure: Figure, score: string): (Check & { modifier: number }) | null {
  const { system, settings } = rulesInForce(rules);
  const check = system.game.check(figure, score, settings);
  return check && { ...check, modifier: sumOfModifiers(check.modifiers) };
}

/** A typed formula as the figure's state changes it, before `prepareFormula`. */
export function adaptFormula({ rules }: World, figure: Figure, typed: Formula): { formula: Formula; notes: Phrase[] } {
  const { system, settings } = rulesInForce(rules);
  return system.game.adapt?.(figure, typed, settings) ?? { formula: typed, notes: [] };
}

/** What the figure's player must decide before such a roll has an outcome. It is settled before any die is drawn. */
export function pauseAfterRoll(
  { rules }: World,
  figure: Figure,
  formula: Formula,
  score: string | null = null,
): Pause | null {
  const { system, settings } = rulesInForce(rules);
  const offer = system.game.offerAfterRoll?.(figure, formula, score, settings);
  return offer
    ? { step: FORMULA_STEP, figure: figure.id, prompt: offer.prompt, options: offer.options, default: offer.default }
    : null;
}

export function remarksOn(rules: Rules, purpose: string | undefined, { repeats: [roll] }: Rolled): Phrase[] {
  const { system, settings } = rulesInForce(rules);
  const remark = purpose && roll && system.game.remark?.(purpose, roll.total, settings);
  return remark ? [remark] : [];
}

/** What forbids this figure to roll at all. A `RuleRefusal` says it. */
export function cannotAct({ rules }: World, figure: Figure): Breach | null {
  const { system, settings } = rulesInForce(rules);
  return system.game.cannotAct?.(figure, settings) ?? null;
}
