import { sumOf } from "./arithmetic";
import { termsOf, type Formula } from "./formula";
import { TRIO_DICE } from "./trio";

/** How many faces a formula draws when nothing explodes or is rerolled. */
export function fewestDraws({ repeat, expression }: Formula): number {
  return repeat * sumOf(termsOf(expression).map((term) => (term.type === "trio" ? TRIO_DICE : term.count)));
}
