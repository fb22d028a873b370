import type { Translate } from "@/lib/dice/translate";
import type { DifficultyPreset } from "../contract";

const BOTTOM = { id: "terrible", value: -3 };
const TOP = { id: "legendary", value: 4 };

/** F1: traits, totals and difficulties all go by these names. */
export const LADDER: readonly DifficultyPreset[] = [
  BOTTOM,
  { id: "poor", value: -2 },
  { id: "mediocre", value: -1 },
  { id: "fair", value: 0 },
  { id: "good", value: 1 },
  { id: "great", value: 2 },
  { id: "superb", value: 3 },
  TOP,
];

export function nameOnLadder(total: number, t: Translate): string {
  const rung = LADDER.find(({ value }) => value === total) ?? (total > TOP.value ? TOP : BOTTOM);
  const name = t(`difficulties.${rung.id}`);
  if (total === rung.value) return name;
  return t(total > rung.value ? "ladder.above" : "ladder.below", { name, steps: Math.abs(total - rung.value) });
}
