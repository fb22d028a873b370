import { sumOf } from "@/lib/dice/arithmetic";
import { totalsOf } from "@/lib/dice/odds/totals";
import type { Settings } from "../contract";
import type { Scale } from "./reading";
import type { RollKind } from "./state";

/** The chance of success when the dice must show `needed`, with whatever they settle by themselves. */
export function chanceOf(scale: Scale, kind: RollKind, needed: number, settings: Settings): number {
  return chanceThat(scale, (dice) => {
    const natural = scale.natural(kind, dice, settings);
    return natural ? natural === "success" : dice >= needed;
  });
}

/** D7: the chance that the side with this lead in modifiers wins, once ties have been rolled again. */
export function chanceToWin(scale: Scale, lead: number): number {
  const over = (test: (own: number, other: number) => boolean): number =>
    sumOf(totalsOfDie(scale).map(([own, chance]) => chance * chanceThat(scale, (other) => test(own + lead, other))));
  return over((own, other) => own > other) / over((own, other) => own !== other);
}

function chanceThat(scale: Scale, test: (dice: number) => boolean): number {
  return Math.min(1, sumOf(totalsOfDie(scale).map(([dice, chance]) => (test(dice) ? chance : 0))));
}

function totalsOfDie({ die }: Scale): [total: number, chance: number][] {
  return [...(totalsOf(die) ?? [])];
}
