import type { Selection } from "./formula";

/** Places among dice ranked from the highest, which is 0. `to` is the first place left out. */
export interface Places {
  from: number;
  to: number;
}

/** Each keep or drop trims one end of the ranking, so any chain of them leaves one unbroken run. */
export function keptPlaces(diceCount: number, selections: readonly Selection[]): Places {
  return selections.reduce(trim, { from: 0, to: diceCount });
}

export function keptCount(diceCount: number, selections: readonly Selection[]): number {
  const { from, to } = keptPlaces(diceCount, selections);
  return to - from;
}

function trim({ from, to }: Places, { action, end, count }: Selection): Places {
  const named = Math.min(count, to - from);
  if (action === "keep") return end === "highest" ? { from, to: from + named } : { from: to - named, to };
  return end === "highest" ? { from: from + named, to } : { from, to: to - named };
}
