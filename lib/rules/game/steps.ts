import { sumOf } from "@/lib/dice/arithmetic";
import type { Rolled } from "@/lib/dice/result";
import type { Modifier, Step } from "./result";

export function sumOfModifiers(modifiers: readonly Modifier[]): number {
  return sumOf(modifiers.map(({ value }) => value));
}

export function succeeded({ outcome, ruling }: Step): boolean {
  const result = ruling ?? outcome;
  return result === "success" || result === "critical";
}

/** What each die that was asked for came to, with the dice that it exploded into. */
export function chainsOf({ repeats }: Rolled): number[] {
  const dice = repeats.flatMap(({ terms }) => terms).flatMap((term) => (term.type === "dice" ? term.dice : []));
  const chains: number[] = [];
  let exploded = false;
  for (const { value, faces } of dice) {
    chains.push(value + (exploded ? (chains.pop() ?? 0) : 0));
    exploded = faces.at(-1)?.fate === "exploded";
  }
  return chains;
}

/** The step that an action is about: its first check, or else its first roll. */
export function mainStep<One extends { unused: boolean; difficulty: unknown }>(steps: One[]): One | undefined {
  const used = steps.filter(({ unused }) => !unused);
  return used.find(({ difficulty }) => difficulty) ?? used[0];
}
