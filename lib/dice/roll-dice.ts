import { sumOf } from "./arithmetic";
import type { Cup } from "./cup";
import { callsForReroll, highestFace, meets } from "./die";
import type { Dice } from "./formula";
import type { RolledDice, RolledDie, RolledFace } from "./result";
import { keptPlaces } from "./selection";

export function rollDice(term: Dice, cup: Cup): RolledDice {
  const drawn = Array.from({ length: term.count }, () => rollChain(term, cup))
    .flatMap((chain) => (term.explode === "compound" ? [chain.flat()] : chain))
    .map((faces) => ({ faces, value: sumOf(faces.map((face) => (face.fate === "rerolled" ? 0 : face.value))) }));

  // The sort is stable, so among equal dice the one drawn first ranks higher.
  const { from, to } = keptPlaces(drawn.length, term.selections);
  const kept = new Set([...drawn].sort((a, b) => b.value - a.value).slice(from, to));
  const dice = drawn.map((die): RolledDie => ({ ...die, fate: kept.has(die) ? keptFate(die.value, term) : "dropped" }));

  return { type: "dice", sides: term.sides, dice, value: sumOf(dice.map(worth)) };
}

/** One die and all that it explodes into. Each link lists its rerolled faces, then the one that counts. */
function rollChain(term: Dice, cup: Cup): RolledFace[][] {
  const chain: RolledFace[][] = [];
  let exploded: boolean;
  do {
    const link: RolledFace[] = [];
    let value = cup.draw(term.sides);
    while (callsForReroll(value, term) && !(term.reroll?.once && link.length > 0) && cup.claimExtra(1)) {
      link.push({ value, fate: "rerolled" });
      value = cup.draw(term.sides);
    }
    exploded = term.explode !== null && value === highestFace(term.sides) && cup.claimExtra(1);
    chain.push([...link, { value, fate: exploded ? "exploded" : "stood" }]);
  } while (exploded);
  return chain;
}

function keptFate(value: number, { pool }: Dice): RolledDie["fate"] {
  if (pool === null) return "kept";
  return meets(value, pool) ? "counted" : "missed";
}

function worth({ value, fate }: RolledDie): number {
  if (fate === "kept") return value;
  return fate === "counted" ? 1 : 0;
}
