import { optionsIn } from "../game/inputs";
import { phrasesOf, type Phrase } from "../phrase";

export const say = phrasesOf("nosolo");
export const optionsOf = optionsIn(say);

/** D12: 0.3 m a foot. */
export function sayFeet(feet: number): Phrase {
  return say("feet", { feet, metres: (feet * 3) / 10 });
}
