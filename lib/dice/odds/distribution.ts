import { calculate } from "../arithmetic";
import type { Operator } from "../formula";
import { MAP_STEPS, NEW_ENTRY_STEPS, type Effort } from "./effort";

/** The chance of each value. */
export type Distribution = Map<number, number>;

/**
 * Explosions have no last value, so chances below this are left out. The work limit bounds how many can be, which
 * keeps all that is lost far below the 1e-9 that odds promise.
 */
export const NEGLIGIBLE = 1e-20;

export function certainly(value: number): Distribution {
  return new Map([[value, 1]]);
}

export function addChance(distribution: Distribution, value: number, chance: number): void {
  if (chance >= NEGLIGIBLE) distribution.set(value, (distribution.get(value) ?? 0) + chance);
}

export function mapValues(distribution: Distribution, change: (value: number) => number): Distribution {
  const changed: Distribution = new Map();
  for (const [value, chance] of distribution) addChance(changed, change(value), chance);
  return changed;
}

export function without(distribution: Distribution, value: number): Distribution {
  const rest = new Map(distribution);
  rest.delete(value);
  return rest;
}

export function chanceOfAtLeast(distribution: Distribution, target: number): number {
  let sum = 0;
  for (const [value, chance] of distribution) if (value >= target) sum += chance;
  return Math.min(sum, 1);
}

/** The result of an operation on two independent values. */
export function combine(operator: Operator, left: Distribution, right: Distribution, effort: Effort): Distribution {
  if (left.size === 0 || right.size === 0) return new Map();
  if (operator === "+" && spanOf(left) + spanOf(right) <= left.size * right.size)
    return addDensely(left, right, effort);

  effort.spend(left.size * right.size * NEW_ENTRY_STEPS);
  const result: Distribution = new Map();
  for (const [a, chanceOfA] of left) {
    for (const [b, chanceOfB] of right) addChance(result, calculate(operator, a, b), chanceOfA * chanceOfB);
  }
  return result;
}

/** Sums of dice are most of the work, and their values lie close together, which suits an array. */
function addDensely(left: Distribution, right: Distribution, effort: Effort): Distribution {
  const span = spanOf(left) + spanOf(right);
  effort.spend(left.size * right.size + span * MAP_STEPS);
  const [lowestOnLeft, lowestOnRight] = [lowestOf(left), lowestOf(right)];
  const offsets = Int32Array.from(right.keys(), (value) => value - lowestOnRight);
  const chances = Float64Array.from(right.values());
  const sums = new Float64Array(span);
  for (const [value, chance] of left) {
    const start = (value - lowestOnLeft) | 0;
    for (let index = 0; index < offsets.length; index++) {
      const place = start + (offsets[index] ?? 0);
      sums[place] = (sums[place] ?? 0) + chance * (chances[index] ?? 0);
    }
  }
  const result: Distribution = new Map();
  sums.forEach((chance, place) => addChance(result, lowestOnLeft + lowestOnRight + place, chance));
  return result;
}

function lowestOf(distribution: Distribution): number {
  let lowest = Infinity;
  for (const value of distribution.keys()) lowest = Math.min(lowest, value);
  return lowest;
}

function spanOf(distribution: Distribution): number {
  let highest = -Infinity;
  for (const value of distribution.keys()) highest = Math.max(highest, value);
  return highest - lowestOf(distribution) + 1;
}
