import type { Outcome } from "../contract";
import type { StepSpec } from "../game/contract";
import type { Difficulty, Step } from "../game/result";
import { sumOfModifiers } from "../game/steps";
import { labelled, nameOf, type Phrase } from "../phrase";
import { chanceOf } from "./odds";
import { pointOffer } from "./points";
import type { Scale } from "./reading";
import { checkOf, traitOf } from "./scores";
import type { Save } from "./skills";
import type { RollKind } from "./state";
import type { Fighter, NosoloPlay } from "./types";
import { say } from "./words";

/** Ties are rolled again until they break. This only keeps loaded dice from doing so for ever. */
export const MAX_THROWS = 30;

export interface Test extends StepSpec {
  kind: RollKind;
  figure: Fighter;
  difficulty?: Difficulty | null;
  /** The chance that a second success is asked for, and would make it a critical. */
  threatChance?: number;
}

/** A whole roll: the dice, then the chance to spend an action point on them. */
export function rollTest(scale: Scale, play: NosoloPlay, test: Test): Step {
  const step = throwDice(scale, play, test);
  offerPoint(scale, play, step, test.kind);
  return step;
}

export function throwDice(scale: Scale, play: NosoloPlay, { kind, threatChance = 0, ...spec }: Test): Step {
  const step = play.roll({
    ...spec,
    formula: scale.die,
    purpose: kind,
    odds(byTotal) {
      const needed = (spec.difficulty?.value ?? 0) - sumOfModifiers(spec.modifiers ?? []);
      const success = chanceOf(scale, kind, needed, play.settings);
      return { ...byTotal, success, critical: threatChance * success };
    },
  });
  // The ruling is for a step with no difficulty, which the dice settle all the same.
  const natural = scale.natural(kind, diceOf(step), play.settings);
  if (natural) play.overrule(step, natural, naturalNote(natural, diceOf(step)));
  return step;
}

/** Noted whether or not it changes the outcome, which would give away a secret difficulty. */
export function naturalNote(outcome: Outcome, dice: number): Phrase {
  return say(`notes.natural.${outcome}`, { dice });
}

export function offerPoint(scale: Scale, play: NosoloPlay, step: Step, kind: RollKind): void {
  const offer = step.figure === null ? undefined : pointOffer(scale, play.figure(step.figure), kind, play.settings);
  if (offer && !step.hidden) play.offer(step, offer);
}

/** D21 */
export function rollSave(
  scale: Scale,
  play: NosoloPlay,
  figure: Fighter,
  save: Save,
  spec: Pick<Test, "name" | "after" | "difficulty" | "notes">,
): Step {
  const { title, modifiers } = checkOf(scale, figure, traitOf(figure.sheet, save));
  const named = labelled(nameOf(figure), title);
  return rollTest(scale, play, { ...spec, kind: "save", figure, title: named, modifiers });
}

export function fixedDifficulty(value: number): Difficulty {
  return { value, name: null, secret: false, source: "rule" };
}

/** What the dice showed, without the modifiers. */
export function diceOf({ total, modifier }: Step): number {
  return total - modifier;
}

/** Names a step that depends on `cause`, apart from those of the other series of rolls in the same action. */
export function following(cause: Step, name: string): Pick<StepSpec, "name" | "after"> {
  const [series = ""] = cause.label.split(".");
  return { name: series === "attack" ? name : series + name.charAt(0).toUpperCase() + name.slice(1), after: cause };
}
