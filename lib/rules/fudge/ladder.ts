import { signed } from "@/lib/text";
import type { Translate } from "@/lib/translate";
import type { DifficultyPreset } from "../contract";
import type { Option } from "../fields/field";
import type { Phrase } from "../phrase";
import { say } from "./words";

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

export const RUNGS: Option<number>[] = LADDER.map(({ value }) => ({ value, label: sayOnLadder(value) }));

export function nameOnLadder(total: number, t: Translate): string {
  const rung = nearestRung(total);
  const name = t(`difficulties.${rung.id}`);
  if (total === rung.value) return name;
  return t(total > rung.value ? "ladder.above" : "ladder.below", { name, steps: Math.abs(total - rung.value) });
}

/** The same name, to be stored and said later. */
export function sayOnLadder(total: number): Phrase {
  const rung = nearestRung(total);
  const name = say(`ladder.${rung.id}`);
  return total === rung.value ? name : say("pastLadder", { name, steps: signed(total - rung.value) });
}

function nearestRung(total: number): DifficultyPreset {
  return LADDER.find(({ value }) => value === total) ?? (total > TOP.value ? TOP : BOTTOM);
}
