import type { ReadyMade } from "../sheets/contract";
import { say } from "./words";

export type Pirate = "captain" | "duellist" | "gunner" | "surgeon" | "officer" | "deckhands";

/** Says one of the words that the ready-made characters use. */
export type Word = (key: string) => string;

/** Both readings have the same crew, each with its own numbers. */
export function pirate(id: Pirate, numbers: (word: Word) => Record<string, unknown>): ReadyMade {
  return {
    id,
    name: say(`pirates.${id}.name`),
    description: say(`pirates.${id}.description`),
    foe: id === "officer" || id === "deckhands",
    sheet(t) {
      const word: Word = (key) => t(say(`pirates.${key}`));
      return { concept: word(`${id}.concept`), gear: word(`${id}.gear`), ...numbers(word) };
    },
  };
}

export function feat(word: Word, id: string, modifier: number, cost: number): Record<string, unknown> {
  return { name: word(`feats.${id}.name`), text: word(`feats.${id}.text`), modifier, cost };
}
