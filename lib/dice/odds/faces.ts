import { callsForReroll, faceCount, facesOf } from "../die";
import type { Dice, Trio } from "../formula";
import { everyThrow, keptFace } from "../trio";
import { addChance, NEGLIGIBLE, without, type Distribution } from "./distribution";
import { MAP_STEPS, type Effort } from "./effort";

/** The chance that a freshly drawn face calls for a reroll. */
export function rerollChance(dice: Dice): number {
  return facesOf(dice.sides).filter((face) => callsForReroll(face, dice)).length / faceCount(dice.sides);
}

/** The face that one die shows once its rerolls are over. */
export function settledFaces(dice: Dice): Distribution {
  const fresh = 1 / faceCount(dice.sides);
  const rerolled = rerollChance(dice);
  const settled: Distribution = new Map();
  for (const face of facesOf(dice.sides)) {
    const atOnce = callsForReroll(face, dice) ? 0 : fresh;
    addChance(settled, face, dice.reroll?.once ? atOnce + rerolled * fresh : atOnce / (1 - rerolled));
  }
  return settled;
}

/** The face that one throw of three keeps. */
export function keptFaces({ keep }: Trio): Distribution {
  const throws = everyThrow(keep);
  const counts: Distribution = new Map();
  for (const thrown of throws) addChance(counts, keptFace(thrown), 1);
  return new Map([...counts].map(([face, count]) => [face, count / throws.length]));
}

/** The sum of a chain in which the face `top` adds another of `faces`. */
export function compounded(faces: Distribution, top: number, effort: Effort): Distribution {
  const lastFaces = without(faces, top);
  const sums: Distribution = new Map();
  for (let tops = 0, reached = 1; reached >= NEGLIGIBLE; tops++, reached *= faces.get(top) ?? 0) {
    effort.spend(faces.size * MAP_STEPS);
    for (const [face, chance] of lastFaces) addChance(sums, tops * top + face, reached * chance);
  }
  return sums;
}
