import type { Option } from "../fields/field";
import { phrasesOf, type Phrase } from "../phrase";

export const say = phrasesOf("nosolo");

/** Options named by the messages under `group`. */
export function optionsOf(group: string, values: readonly string[]): Option[] {
  return values.map((value) => ({ value, label: say(`${group}.${value}`) }));
}

/** D12: 0.3 m a foot. */
export function sayFeet(feet: number): Phrase {
  return say("feet", { feet, metres: (feet * 3) / 10 });
}
