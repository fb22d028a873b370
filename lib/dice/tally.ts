import { faceCount, lowestFace } from "./die";
import type { Sides } from "./formula";
import type { Rolled, RolledTerm } from "./result";
import { TRIO_SIDES } from "./trio";

/** How often each face of one kind of die came up. */
export interface FaceTally {
  sides: Sides;
  draws: number;
  /** From the lowest face to the highest. */
  counts: number[];
}

/** Counts every face drawn, kept or not, since only then should a fair die show them all alike. Most rolled first. */
export function tallyFaces(rolls: readonly Rolled[]): FaceTally[] {
  const tallies = new Map<Sides, FaceTally>();
  for (const term of rolls.flatMap(({ repeats }) => repeats.flatMap(({ terms }) => terms))) {
    const sides = term.type === "trio" ? TRIO_SIDES : term.sides;
    const tally = tallies.get(sides) ?? {
      sides,
      draws: 0,
      counts: new Array<number>(faceCount(sides)).fill(0),
    };
    tallies.set(sides, tally);
    for (const face of facesOf(term)) {
      const index = face - lowestFace(sides);
      tally.counts[index] = (tally.counts[index] ?? 0) + 1;
      tally.draws++;
    }
  }
  return [...tallies.values()].sort((one, other) => other.draws - one.draws);
}

function facesOf(term: RolledTerm): number[] {
  return term.type === "trio"
    ? term.throws.flatMap(({ faces }) => faces)
    : term.dice.flatMap(({ faces }) => faces.map(({ value }) => value));
}
