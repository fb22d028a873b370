// What the actions of this game have in common.
import { MAX_DICE_IN_TERM } from "@/lib/dice/limits";
import { type Field, seldom } from "../../fields/field";
import type { StepSpec } from "../../game/contract";
import { choiceField, describedIn, MODIFIER_FIELD, REASON_FIELD, typedModifiers } from "../../game/inputs";
import type { Difficulty, Step } from "../../game/result";
import { cannotAct } from "../health";
import { checkOf, type Edge } from "../rolls";
import type { Skill } from "../skills";
import type { RyfChange } from "../state";
import type { RyfFigure, RyfPlay } from "../types";
import { optionsOf, say } from "../words";

export type AttemptValues = { edge: Edge; modifier: number; reason: string };

export const ATTEMPT_FIELDS: Field[] = [
  seldom(choiceField("edge", say("fields.edge"), optionsOf("edges", ["none", "advantage", "disadvantage"]))),
  MODIFIER_FIELD,
  REASON_FIELD,
];

export const described = describedIn(say);

export function requireConscious(play: RyfPlay): void {
  play.forbid(cannotAct(play.actor, play.settings));
}

/** The actor's check, with whatever the request adds to it. */
export function attempt(
  play: RyfPlay,
  step: Pick<StepSpec, "name" | "title">,
  skill: Skill,
  difficulty: Difficulty | null,
  { edge, modifier }: AttemptValues,
): Step {
  if (edge === "advantage") play.needApproval();
  const figure = play.actor;
  const check = checkOf(figure, skill, play.settings, edge);
  const modifiers = [...check.modifiers, ...typedModifiers(play, modifier)];
  return play.roll({ ...check, ...step, figure, modifiers, difficulty });
}

/** R5: an effect measured in d6 gains one for each level of the check that it follows. */
export function effectDice(play: RyfPlay, check: Step, dice: number, step: Omit<StepSpec, "figure" | "after">): number {
  const notes = [...(step.notes ?? []), ...(check.levels > 0 ? [say("extraDice.levels", { dice: check.levels })] : [])];
  const count = Math.min(dice + check.levels, MAX_DICE_IN_TERM);
  return Math.max(0, play.dice({ ...step, notes, after: check, figure: play.actor, count, sides: 6 }));
}

export function pay(play: RyfPlay, { id }: RyfFigure, change: RyfChange): void {
  play.cost(id, change);
}

export function affect(play: RyfPlay, { id }: RyfFigure, change: RyfChange): void {
  play.effect(id, change);
}
