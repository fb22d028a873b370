import { highestFace, meets } from "../die";
import type { Dice, Term } from "../formula";
import { keptPlaces } from "../selection";
import { TRIO_SIDES } from "../trio";
import { addChance, NEGLIGIBLE, without, type Distribution } from "./distribution";
import { MAP_STEPS, type Effort } from "./effort";
import { compounded, keptFaces, settledFaces } from "./faces";
import { worthOfPlaces, type Handful } from "./ranked";

export function termValues(term: Term, effort: Effort): Distribution {
  if (term.type === "dice") return diceValues(term, effort);
  return term.explodes ? compounded(keptFaces(term), TRIO_SIDES, effort) : keptFaces(term);
}

function diceValues(dice: Dice, effort: Effort): Distribution {
  const { count, sides, explode, selections, pool } = dice;
  const faces = settledFaces(dice);
  const worth = (value: number): number => (pool ? Number(meets(value, pool)) : value);
  if (explode === "add") return withAddedDice(dice, { count, die: faces, worth }, effort);
  const die = explode === "compound" ? compounded(faces, highestFace(sides), effort) : faces;
  return worthOfPlaces({ count, die, worth }, keptPlaces(count, selections), effort);
}

/**
 * However many dice explode, the term ends as that many highest faces, which outrank the rest, and `count` dice that
 * show something else. The two are independent, so each number of explosions is a handful of fixed size.
 */
function withAddedDice({ sides, selections }: Dice, { count, die, worth }: Handful, effort: Effort): Distribution {
  const top = highestFace(sides);
  const explodes = die.get(top) ?? 0;
  const lastFaces = new Map([...without(die, top)].map(([face, chance]) => [face, chance / (1 - explodes)]));
  const restByPlaces = new Map<string, Distribution>();
  const values: Distribution = new Map();

  for (const [tops, chanceOfTops] of explosionCounts(count, explodes, effort)) {
    const { from, to } = keptPlaces(tops + count, selections);
    const places = { from: Math.max(0, from - tops), to: Math.max(0, to - tops) };
    const key = `${places.from} ${places.to}`;
    const rest = restByPlaces.get(key) ?? worthOfPlaces({ count, die: lastFaces, worth }, places, effort);
    restByPlaces.set(key, rest);

    effort.spend(rest.size * MAP_STEPS);
    const worthOfTops = worth(top) * (Math.min(to, tops) - Math.min(from, tops));
    for (const [value, chance] of rest) addChance(values, worthOfTops + value, chanceOfTops * chance);
  }
  return values;
}

/** How many explosions `count` dice have in all: a negative binomial, followed past its mean until it fades. */
function explosionCounts(count: number, explodes: number, effort: Effort): Distribution {
  const mean = (count * explodes) / (1 - explodes);
  const counts: Distribution = new Map();
  let chance = (1 - explodes) ** count;
  for (let tops = 0; tops <= mean || chance >= NEGLIGIBLE; tops++) {
    effort.spend(MAP_STEPS);
    addChance(counts, tops, chance);
    chance *= (explodes * (tops + count)) / (tops + 1);
  }
  return counts;
}
