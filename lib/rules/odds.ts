import type { Formula } from "@/lib/dice/formula";
import type { Odds } from "./contract";
import { rulesInForce, type Rules } from "./resolve";

/** The odds of one repeat, exact to 1e-9, or null where the formula is too large to work out quickly. */
export function oddsOf(
  rules: Rules,
  prepared: Formula,
  { difficulty, modifier }: { difficulty: number; modifier: number },
): Odds | null {
  const { system, settings } = rulesInForce(rules);
  return system.odds(prepared, difficulty - modifier, settings);
}
