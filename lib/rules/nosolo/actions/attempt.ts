// A check as its form asks for it, by itself or within a turn.
import { parseFormula } from "@/lib/dice/parse";
import type { ChoiceField, Field } from "../../fields/field";
import { choiceField, sayHiddenOutcome, typedDifficulty, type DifficultyValues } from "../../game/inputs";
import type { Modifier } from "../../game/result";
import type { Scale } from "../reading";
import { rollTest } from "../rolls";
import { checkOf, traitOf, traitsOf, type Trait } from "../scores";
import type { Fighter, NosoloPlay } from "../types";
import { say } from "../words";
import { flagField, shownWhen } from "./parts";

export type ScoreValues = { score: string; renowned?: boolean };

export type Take = "roll" | keyof Scale["taken"];

export type AttemptValues = ScoreValues & DifficultyValues & { take?: Take };

export function scoreField(id: string, traits: readonly Trait[]): ChoiceField {
  const options = traits.map((trait) => ({
    value: trait.id,
    label: trait.label,
    alphabetical: trait.type === "skill" && trait.level === null,
  }));
  return choiceField(id, say(`fields.${id}`), options);
}

/** `score`, with the trained skills first, and `renowned`. */
export function scoreFields({ sheet }: Fighter): Field[] {
  const traits = traitsOf(sheet).filter(({ type }) => type !== "save");
  const trained = traits.filter((trait) => trait.type === "skill" && trait.level !== null);
  const social = traits.filter((trait) => trait.type === "skill" && trait.ability === "charisma").map(({ id }) => id);
  return [
    scoreField("score", [...new Set([...trained, ...traits])]),
    ...(sheet.reputation === 0 ? [] : shownWhen("score", social, [flagField("renowned")])),
  ];
}

/** D34. Who has heard of the actor is for the GM to confirm. */
export function reputationBonus(play: NosoloPlay, { renowned }: ScoreValues): Modifier[] {
  if (!renowned) return [];
  play.needApproval();
  return [{ label: say("sheet.reputation"), value: play.actor.sheet.reputation, source: "sheet" }];
}

export function attempt(scale: Scale, play: NosoloPlay, values: AttemptValues, bonuses: Modifier[]): void {
  const { take = "roll" } = values;
  const figure = play.actor;
  const trait = traitOf(figure.sheet, values.score);
  const { title, modifiers, notes } = checkOf(scale, figure, trait);
  const kind = trait.type === "save" ? "save" : "check";
  const spec = {
    ...{ name: kind, title, figure, notes },
    modifiers: [...modifiers, ...reputationBonus(play, values), ...bonuses],
    difficulty: typedDifficulty(play, scale.ladder, values),
  };
  if (take === "roll") return sayHiddenOutcome(play, rollTest(scale, play, { ...spec, kind }));

  // That there is calm, or time to spare, is the player's claim.
  play.needApproval();
  const value = scale.taken[take];
  const formula = parseFormula(String(value));
  sayHiddenOutcome(play, play.roll({ ...spec, formula, notes: [...notes, say(`notes.taken.${take}`, { value })] }));
}
