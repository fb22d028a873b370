// Rolls that are not actions, but are made by a figure: the answer to a GM's call, and a typed formula.
import type { Formula } from "@/lib/dice/formula";
import type { Phrase } from "../phrase";
import { rulesInForce } from "../resolve";
import type { Breach } from "./breach";
import type { Call, Check } from "./contract";
import type { ActionRequest } from "./result";
import { sumOfModifiers } from "./steps";
import type { Figure, World } from "./world";

/** This figure's own roll of a score from `scoresOf`, or null where it has none. */
export function checkFor({ rules }: World, figure: Figure, score: string): (Check & { modifier: number }) | null {
  const { system, settings } = rulesInForce(rules);
  const check = system.game.check(figure, score, settings);
  return check && { ...check, modifier: sumOfModifiers(check.modifiers) };
}

/**
 * The action that answers a call, to be run in place of `checkFor` where there is one. It is in the GM's name, since
 * its numbers are the GM's; any pause is still for the figure's player.
 */
export function answerRequest({ rules }: World, figure: Figure, call: Call): ActionRequest | null {
  const answer = rulesInForce(rules).system.game.answer?.(figure, call);
  return answer ? { ...answer, actor: figure.id, by: { gm: true, plays: [] } } : null;
}

/** A typed formula as the figure's state changes it, before `prepareFormula`. */
export function adaptFormula({ rules }: World, figure: Figure, typed: Formula): { formula: Formula; notes: Phrase[] } {
  const { system, settings } = rulesInForce(rules);
  return system.game.adapt?.(figure, typed, settings) ?? { formula: typed, notes: [] };
}

/** What forbids this figure to roll at all. A `RuleRefusal` says it. */
export function cannotAct({ rules }: World, figure: Figure): Breach | null {
  const { system, settings } = rulesInForce(rules);
  return system.game.cannotAct?.(figure, settings) ?? null;
}
