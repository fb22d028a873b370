import { type NumberField, seldom, type TextField } from "../fields/field";
import { choiceField } from "../game/inputs";
import type { Phrase } from "../phrase";
import type { Section, Warning } from "../sheets/contract";
import { formParts } from "../sheets/parts";
import type { NumberShape, Reading, SheetParts } from "./reading";
import { ABILITIES, BROAD_SKILL_IDS, PLAIN_SKILL_IDS, SAVES } from "./skills";
import type { Ability, BroadSkill, PlainSkill, Save } from "./skills";
import { optionsOf, say } from "./words";

/** D17: +8/+3 is a `first` and a `second`. */
export const FURTHER_ATTACKS = ["second", "third", "fourth"] as const;

export type FurtherAttack = (typeof FURTHER_ATTACKS)[number];

export type Attack = Record<FurtherAttack, number | null> & {
  id: string;
  name: string;
  reach: "melee" | "ranged";
  first: number;
};

/** D8 */
export type Feat = { id: string; name: string; text: string; modifier: number; cost: number };

/** `ability` counts only for a custom skill. */
export type Speciality = { id: string; name: string; skill: BroadSkill | "custom"; ability: Ability; level: number };

/** A skill that is null is untrained. */
export type Sheet = Record<Ability | Save, number> &
  Record<PlainSkill, number | null> & {
    concept: string;
    appearance: string;
    defence: number;
    initiative: number;
    /** In feet. */
    speed: number;
    reduction: number;
    reputation: number;
    /** Those it starts with. */
    actionPoints: number;
    /** How many, where the sheet stands for a group of them. */
    mooks: number;
    specialities: Speciality[];
    attacks: Attack[];
    feats: Feat[];
    gear: string;
    notes: string;
  };

export const MAX_MOOKS = 200;
export const FEET = ["ft", "ft.", "feet", "pies", "'", "’"];

const COUNT: NumberShape = { default: 0, min: 0, max: 100 };
const MODIFIER: NumberShape = { default: 0, min: -50, max: 50 };
const { line, prose, list, section } = formParts(say);
const NAME: TextField = { ...line("name"), required: true };

export function sectionsOf(parts: SheetParts): Section[] {
  const optional = { ...parts.score, default: null };
  return [
    { ...section("face", [line("concept"), prose("appearance")]), private: false },
    section(
      "abilities",
      ABILITIES.map((id) => number(id, parts.ability, say(`scores.${id}`))),
    ),
    section("combat", [
      ...parts.healthFields,
      number("defence", parts.defence),
      number("initiative", parts.score),
      ...SAVES.map((id) => number(id, parts.score, say(`scores.${id}`))),
      { ...number("speed", { default: 30, min: 0, max: 500 }), units: FEET },
      number("reduction", COUNT),
      list("attacks", [
        NAME,
        choiceField("reach", say("sheet.reach"), optionsOf("reaches", ["melee", "ranged"])),
        {
          ...number("first", parts.score),
          spillsInto: FURTHER_ATTACKS,
          ...(!parts.score.ladderOnly && { hint: say("sheet.firstHint") }),
        },
        ...FURTHER_ATTACKS.map((id) => seldom(number(id, optional))),
        ...parts.damageFields,
      ]),
    ]),
    section(
      "skills",
      [
        ...parts.skillFields,
        ...PLAIN_SKILL_IDS.map((id) => ({ ...number(id, optional, say(`scores.${id}`)), alphabetical: true })),
        list("specialities", [
          NAME,
          choiceField("skill", say("fields.skill"), optionsOf("scores", [...BROAD_SKILL_IDS, "custom"])),
          {
            ...choiceField("ability", say("sheet.ability"), optionsOf("scores", ABILITIES)),
            shownWhen: { field: "skill", is: ["custom"] },
          },
          number("level", parts.score),
        ]),
      ],
      parts.skillsHint,
    ),
    section("renown", [
      number("reputation", MODIFIER),
      number("actionPoints", COUNT),
      list("feats", [NAME, { ...prose("text"), maxLength: 1000 }, number("modifier", MODIFIER), number("cost", COUNT)]),
    ]),
    section("belongings", [prose("gear"), prose("notes")]),
    { ...section("mooks", [number("mooks", { ...COUNT, max: MAX_MOOKS })]), forNpcs: true },
  ];
}

export function warningsOf(reading: Reading, sheet: Sheet): Warning[] {
  const { min, max } = reading.sheet.usualAbility;
  const text = say("sheet.unusual", { min: reading.sayLevel(min), max: reading.sayLevel(max) });
  return ABILITIES.filter((id) => sheet[id] < min || sheet[id] > max).map((field) => ({ field, text }));
}

function number(id: string, shape: NumberShape, label: Phrase = say(`sheet.${id}`)): NumberField {
  return { id, type: "number", label, ...shape };
}
