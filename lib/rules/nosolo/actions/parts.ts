// What the actions have in common.
import type { ChoiceField, Field, Option } from "../../fields/field";
import { choiceField, describedIn, figureOptions, MODIFIER_FIELD, NOBODY, typedModifiers } from "../../game/inputs";
import type { Modifier } from "../../game/result";
import { common, words } from "../../phrase";
import { payPoints } from "../points";
import { featTerms } from "../present";
import type { Feat } from "../sheet";
import type { Fighter, NosoloPlay, NosoloSituation } from "../types";
import { say } from "../words";

/** No row can have this id. */
const NO_FEAT = "(none)";

export type BonusValues = { feat?: string; modifier: number };

export const described = describedIn(say);

export function flagField(id: string, usual = false): Field {
  return { id, type: "flag", label: say(`fields.${id}`), default: usual };
}

export function figureField(id: string, figures: readonly Fighter[]): ChoiceField {
  return choiceField(id, say(`fields.${id}`), figureOptions(figures));
}

export function nobody(key: string): Option {
  return { value: NOBODY, label: say(key) };
}

/** A field that has a condition of its own keeps it. */
export function shownWhen(field: string, is: readonly string[], fields: Field[]): Field[] {
  return fields.map((one) => ({ shownWhen: { field, is: [...is] }, ...one }));
}

export function featOptions(feats: readonly Feat[]): Option[] {
  return feats.map((feat) => ({
    value: feat.id,
    label: common("list", { items: [words(feat.name), ...featTerms(feat)] }),
  }));
}

export function bonusFields({ actor }: NosoloSituation): Field[] {
  const feats = featOptions(actor.sheet.feats.filter(({ modifier }) => modifier !== 0));
  const feat = choiceField("feat", say("fields.feat"), [{ value: NO_FEAT, label: say("noFeat") }, ...feats]);
  return feats.length > 0 ? [feat, MODIFIER_FIELD] : [MODIFIER_FIELD];
}

/** What the request adds to its rolls. A feat is paid for here, once (D8). */
export function takeBonuses(play: NosoloPlay, values: BonusValues): Modifier[] {
  const typed = typedModifiers(play, values.modifier);
  const feat = play.actor.sheet.feats.find(({ id }) => id === values.feat);
  if (!feat) return typed;
  payPoints(play, "D8", feat.cost, "feat", feat.name);
  return [{ label: words(feat.name), value: feat.modifier, source: "sheet" }, ...typed];
}
