import type { Places } from "../selection";
import { addChance, certainly, combine, mapValues, type Distribution } from "./distribution";
import { MAP_STEPS, type Effort } from "./effort";

/** Independent dice that are all alike. */
export interface Handful {
  count: number;
  die: Distribution;
  /** What a kept die of this value adds to the term. */
  worth(value: number): number;
}

/** The worth of the dice that land in some places, when ranked from the highest. */
export function worthOfPlaces(handful: Handful, places: Places, effort: Effort): Distribution {
  if (places.from >= places.to) return certainly(0);
  const keepsAll = places.from === 0 && places.to === handful.count;
  return keepsAll ? worthOfAll(handful, effort) : worthOfSome(handful, places, effort);
}

function worthOfAll({ count, die, worth }: Handful, effort: Effort): Distribution {
  const one = mapValues(die, worth);
  let sum = one;
  for (let added = 1; added < count; added++) sum = combine("+", sum, one, effort);
  return sum;
}

/**
 * Deals out the values from the highest down, asking each time how many of the dice still unranked show it. That
 * takes polynomial work where listing the rolls would take exponential.
 */
function worthOfSome({ count, die, worth }: Handful, { from, to }: Places, effort: Effort): Distribution {
  const finished: Distribution = new Map();
  let sumsByRanked = new Map([[0, certainly(0)]]);

  for (const { value, chanceIfNoHigher } of fromHighest(die)) {
    const next = new Map<number, Distribution>();
    for (const [ranked, sums] of sumsByRanked) {
      effort.spend((count - ranked + 1) * MAP_STEPS);
      for (const [showing, chance] of cappedBinomial(count - ranked, chanceIfNoHigher, to - ranked)) {
        effort.spend(sums.size * MAP_STEPS);
        const nowRanked = ranked + showing;
        const gain = worth(value) * Math.max(0, nowRanked - Math.max(ranked, from));
        const target: Distribution = nowRanked === to ? finished : (next.get(nowRanked) ?? new Map());
        sums.forEach((chanceOfSum, sum) => addChance(target, sum + gain, chance * chanceOfSum));
        if (target !== finished) next.set(nowRanked, target);
      }
    }
    sumsByRanked = next;
  }
  return finished;
}

function fromHighest(die: Distribution): { value: number; chanceIfNoHigher: number }[] {
  let noHigher = 0;
  return [...die]
    .sort(([a], [b]) => a - b)
    .map(([value, chance]) => {
      noHigher += chance;
      return { value, chanceIfNoHigher: chance / noHigher };
    })
    .reverse();
}

/** How many of `trials` succeed, with any number past `cap` counted as `cap`. */
function cappedBinomial(trials: number, chance: number, cap: number): Distribution {
  // Powers are built up a step at a time, since `**` would be most of the work.
  const failures = [1];
  for (let count = 0; count < trials; count++) failures.push((failures[count] ?? 0) * (1 - chance));
  const counts: Distribution = new Map();
  for (let count = 0, ways = 1, successes = 1; count <= trials; count++) {
    addChance(counts, Math.min(count, cap), ways * successes * (failures[trials - count] ?? 0));
    ways *= (trials - count) / (count + 1);
    successes *= chance;
  }
  return counts;
}
