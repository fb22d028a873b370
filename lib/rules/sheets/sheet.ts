import type { Translate } from "@/lib/translate";
import type { Field, Values } from "../fields/field";
import { readValues } from "../fields/read";
import type { Score } from "../game/contract";
import { common, labelled, type Phrase, sayPhrase } from "../phrase";
import { rulesInForce, type Rules } from "../resolve";
import type { Section, Warning } from "./contract";

export interface ReadyCharacter {
  id: string;
  name: string;
  description: string;
  foe: boolean;
  sheet: Values;
}

export function sheetSections(rules: Rules): readonly Section[] {
  return rulesInForce(rules).system.game.sheet.sections;
}

/** Those that a form draws. */
export function sectionsToFill(rules: Rules, npc: boolean): Section[] {
  return sheetSections(rules).filter(({ forNpcs }) => npc || !forNpcs);
}

export function sheetFields(rules: Rules): Field[] {
  return sheetSections(rules).flatMap((section) => section.fields);
}

/** Nothing at all gives a blank sheet. `path` goes before the field that a refusal names. */
export function readSheet(rules: Rules, raw: unknown, path?: string): Values {
  return readValues(sheetFields(rules), raw, path);
}

export function sheetWarnings(rules: Rules, sheet: Values): Warning[] {
  const { system, settings } = rulesInForce(rules);
  return system.game.sheet.warnings(sheet, settings);
}

/** The warnings, each led by the name of its field, for showing away from the form. */
export function namedWarnings(rules: Rules, sheet: Values): Warning[] {
  return sheetWarnings(rules, sheet).map(({ field, text }) => {
    const [id, , inRow] = field.split(".");
    const top = sheetFields(rules).find((one) => one.id === id);
    const inner = top?.type === "list" ? top.fields.find((one) => one.id === inRow) : undefined;
    const label = top && inner ? common("sheet.rowField", { row: top.label, field: inner.label }) : top?.label;
    return { field, text: label ? labelled(label, text) : text };
  });
}

/** What a GM's call can name, over all the sheets of those called. */
export function scoresOf(rules: Rules, sheets: readonly Values[]): Score[] {
  const { game } = rulesInForce(rules).system;
  const scores = sheets.flatMap((sheet) => game.scores(sheet));
  return [...new Map(scores.map((score) => [score.id, score])).values()];
}

/** In the language of `t`, which looks up the `rules` messages. */
export function readyCharacters(rules: Rules, t: Translate): ReadyCharacter[] {
  const say = (phrase: Phrase): string => sayPhrase(phrase, t);
  return rulesInForce(rules).system.game.sheet.readyMade.map((ready) => ({
    id: ready.id,
    name: say(ready.name),
    description: say(ready.description),
    foe: ready.foe ?? false,
    sheet: readSheet(rules, ready.sheet(say)),
  }));
}
