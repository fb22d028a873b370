import type { Option } from "../fields/field";
import type { Difficulty, Source } from "../game/result";
import { say } from "./words";

/** R2 */
export const DIFFICULTIES = { easy: 10, normal: 15, hard: 20, veryHard: 25 };

export const LADDER: Option<number>[] = Object.entries(DIFFICULTIES).map(([id, value]) => ({
  value,
  label: say(`difficulties.${id}`),
}));

export function namedDifficulty(id: keyof typeof DIFFICULTIES, source: Source = "rule"): Difficulty {
  return { value: DIFFICULTIES[id], name: say(`difficulties.${id}`), secret: false, source };
}
