// Fields that the actions of every system share, and the numbers that they give.
import type { ChoiceField, ChoicesField, Field, NumberField, Option, TextField } from "../fields/field";
import { common, labelled, nameOf, type Phrase, type Say } from "../phrase";
import type { Action, Play, Situation } from "./contract";
import type { Difficulty, Modifier, Step } from "./result";
import type { Figure } from "./world";

const MAX_NUMBER = 1000;

type Named = Pick<Figure, "id" | "name">;

/** The value of a choice of figure that picks nobody. */
export const NOBODY = "none";

export const REASON_FIELD: TextField = {
  id: "reason",
  type: "text",
  label: common("fields.reason"),
  default: "",
  maxLength: 200,
};

export const MODIFIER_FIELD: NumberField = {
  id: "modifier",
  type: "number",
  label: common("fields.modifier"),
  hint: common("fields.modifierHint"),
  default: 0,
  min: -MAX_NUMBER,
  max: MAX_NUMBER,
  seldom: true,
};

export type DifficultyValues = { difficulty: number | null; secret?: boolean };

/** `difficulty` and, for a GM, `secret`. */
export function difficultyFields({ gm }: Situation<unknown>, ladder: Option<number>[], usual: number | null): Field[] {
  const label = common("fields.difficulty");
  const bounds = { min: -MAX_NUMBER, max: MAX_NUMBER };
  const difficulty: Field = { id: "difficulty", type: "number", label, default: usual, ...bounds, ladder };
  return gm
    ? [difficulty, { id: "secret", type: "flag", label: common("fields.secret"), default: false }]
    : [difficulty];
}

export function typedDifficulty(
  { typedBy }: Play<unknown>,
  ladder: readonly Option<number>[],
  { difficulty: value, secret = false }: DifficultyValues,
): Difficulty | null {
  if (value === null) return null;
  return { value, name: ladder.find((rung) => rung.value === value)?.label ?? null, secret, source: typedBy };
}

export function typedModifiers({ typedBy }: Play<unknown>, value: number): Modifier[] {
  return value === 0 ? [] : [{ label: common(`modifiers.${typedBy}`), value, source: typedBy }];
}

type Description = Pick<Action, "id" | "scope" | "group" | "label">;

/** Describes an action by the `actions` and `groups` messages. */
export function describedIn(say: Say): (id: string, group: string, scope?: Action["scope"]) => Description {
  return (id, group, scope = "figure") => ({ id, scope, group: say(`groups.${group}`), label: say(`actions.${id}`) });
}

/** Makes the options that the messages under `group` name. */
export function optionsIn(say: Say): (group: string, values: readonly string[]) => Option[] {
  return (group, values) => values.map((value) => ({ value, label: say(`${group}.${value}`) }));
}

/** The first option is the default. */
export function choiceField(id: string, label: Phrase, options: Option[]): ChoiceField {
  return { id, type: "choice", label, options, default: options[0]?.value ?? "" };
}

export function figuresField(id: string, label: Phrase, figures: Named[], chosen: Named[] = []): ChoicesField {
  return { id, type: "choices", label, options: figureOptions(figures), default: chosen.map((figure) => figure.id) };
}

export function figureOptions(figures: readonly Named[]): Option[] {
  return figures.map((figure) => ({ value: figure.id, label: nameOf(figure) }));
}

/** "Ana: Stealth (past the guard)". */
export function titleWithReason(actor: Named, action: Phrase, reason: string): Phrase {
  const title = labelled(nameOf(actor), action);
  return reason === "" ? title : common("withReason", { title, reason });
}

/** Tells players how a roll went when they cannot see its step. */
export function sayHiddenOutcome(play: Play<unknown>, { hidden, title, ruling, outcome }: Step): void {
  const result = ruling ?? outcome;
  if (!hidden || !result) return;
  const label = labelled(nameOf(play.actor), title);
  play.say(common("outcome", { roll: label, outcome: result }));
}
