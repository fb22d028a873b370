import { sumOf } from "../arithmetic";
import { callsForReroll, faceCount, highestFace } from "../die";
import { termsOf, type Dice, type Formula, type Term, type Trio } from "../formula";
import { MAX_DRAWS } from "../limits";
import { TRIO_DICE, TRIO_SIDES } from "../trio";
import { keptFaces, rerollChance } from "./faces";

const TOLERATED_CHANCE = 1e-10;

/** Any base above 1 gives a true bound. These reach from long chains of explosions to none at all. */
const BASES = Array.from({ length: 48 }, (_, step) => 1 + 2 ** (step - 8));

/** The logarithm of the mean of `base ** draws` for a term; Infinity where that mean diverges. */
type Growth = (base: number) => number;

/**
 * Odds are worked out as if there were no draw limit, so they hold only where it is all but out of reach. This is
 * Chernoff's bound: the chance of more than n draws is at most the mean of `base ** draws`, over `base ** (n + 1)`.
 */
export function mayReachDrawLimit({ repeat, expression }: Formula): boolean {
  const growths = termsOf(expression).map(growthOf);
  return BASES.every((base) => {
    const logBound = repeat * sumOf(growths.map((growth) => growth(base))) - (MAX_DRAWS + 1) * Math.log(base);
    return logBound > Math.log(TOLERATED_CHANCE);
  });
}

function growthOf(term: Term): Growth {
  return term.type === "dice" ? diceGrowth(term) : trioGrowth(term);
}

function trioGrowth(trio: Trio): Growth {
  const explodes = trio.explodes ? (keptFaces(trio).get(TRIO_SIDES) ?? 0) : 0;
  return (base) => chainGrowth((1 - explodes) * base ** TRIO_DICE, explodes * base ** TRIO_DICE);
}

function diceGrowth(dice: Dice): Growth {
  const rerolled = rerollChance(dice);
  const topFresh = dice.explode ? 1 / faceCount(dice.sides) : 0;
  const topAtOnce = callsForReroll(highestFace(dice.sides), dice) ? 0 : topFresh;
  const otherAtOnce = Math.max(0, 1 - rerolled - topAtOnce);

  return (base) => {
    if (!dice.reroll?.once) return dice.count * chainGrowth(otherAtOnce * base, (topAtOnce + rerolled) * base);
    const second = rerolled * base ** 2;
    return dice.count * chainGrowth(otherAtOnce * base + (1 - topFresh) * second, topAtOnce * base + topFresh * second);
  };
}

/** Sums the geometric series of a chain, given the weights of a link that ends it and of one that goes on. */
function chainGrowth(ends: number, goesOn: number): number {
  return goesOn < 1 ? Math.log(ends / (1 - goesOn)) : Infinity;
}
