import type { Field, NumberField, TextField } from "../fields/field";
import { choiceField } from "../game/inputs";
import type { Phrase } from "../phrase";
import type { Section, Warning } from "../sheets/contract";
import { formParts } from "../sheets/parts";
import { ATTRIBUTES, SKILL_IDS, type Attribute, type SkillId } from "./skills";
import { optionsOf, say } from "./words";

export type FireMode = "semi" | "auto";

/** R19 */
export type Weapon = {
  id: string;
  name: string;
  kind: "firearm" | "melee" | "explosive";
  /** In d6. */
  damage: number;
  /** In metres. */
  range: number;
  capacity: number;
  calibre: string;
  modes: FireMode[];
  buckshot: boolean;
  skill: "melee" | "brawl";
  picture: string | null;
};

export type Sheet = Record<Attribute | SkillId, number> & {
  concept: string;
  appearance: string;
  otherSkills: { id: string; name: string; attribute: Attribute; level: number }[];
  talent: string;
  talentLevel: number;
  weapons: Weapon[];
  armour: number;
  gear: string;
  notes: string;
};

export const METRES = ["m", "m.", "metros", "metres", "meters"];

const USUAL_ATTRIBUTE = { min: 4, max: 10 };
const USUAL_SKILL = { min: 0, max: 10 };
const MAX_SCORE = 50;

function number(id: string, label: Phrase, usual: number, min: number, max: number): NumberField {
  return { id, type: "number", label, default: usual, min, max };
}

function forKinds(kinds: Weapon["kind"][], field: Field): Field {
  return { ...field, shownWhen: { field: "kind", is: kinds } };
}

const { line, prose, list, section } = formParts(say);
const NAME: TextField = { ...line("name"), required: true };

const WEAPON_FIELDS: Field[] = [
  NAME,
  choiceField("kind", say("sheet.kind"), optionsOf("kinds", ["firearm", "melee", "explosive"])),
  { ...number("damage", say("sheet.damage"), 2, 1, 20), units: ["d6", "d"] },
  forKinds(["firearm", "explosive"], { ...number("range", say("sheet.range"), 25, 1, 10_000), units: METRES }),
  forKinds(["firearm"], number("capacity", say("sheet.capacity"), 10, 1, 1000)),
  forKinds(["firearm"], line("calibre")),
  forKinds(["firearm"], {
    id: "modes",
    type: "choices",
    label: say("sheet.modes"),
    default: [],
    options: optionsOf("modes", ["semi", "auto"]),
  }),
  forKinds(["firearm"], { id: "buckshot", type: "flag", label: say("sheet.buckshot"), default: false }),
  forKinds(["melee"], choiceField("skill", say("fields.skill"), optionsOf("skills", ["melee", "brawl"]))),
  { id: "picture", type: "picture", label: say("sheet.picture"), default: null },
];

export const SECTIONS: readonly Section[] = [
  { ...section("face", [line("concept"), prose("appearance")]), private: false },
  section(
    "attributes",
    ATTRIBUTES.map((id) => number(id, say(`attributes.${id}`), 6, 1, MAX_SCORE)),
  ),
  section("skills", [
    ...SKILL_IDS.map((id) => number(id, say(`skills.${id}`), 0, 0, MAX_SCORE)),
    list("otherSkills", [
      NAME,
      choiceField("attribute", say("sheet.attribute"), optionsOf("attributes", ATTRIBUTES)),
      number("level", say("sheet.level"), 1, 0, MAX_SCORE),
    ]),
  ]),
  section("psionics", [line("talent"), number("talentLevel", say("sheet.talentLevel"), 0, 0, MAX_SCORE)]),
  section("equipment", [
    list("weapons", WEAPON_FIELDS),
    number("armour", say("sheet.armour"), 0, 0, MAX_SCORE),
    prose("gear"),
    prose("notes"),
  ]),
];

export function warnings(sheet: Sheet): Warning[] {
  const unnamedTalent = sheet.talent === "" && sheet.talentLevel > 0;
  return [
    ...ATTRIBUTES.flatMap((id) => unusual(id, sheet[id], USUAL_ATTRIBUTE)),
    ...SKILL_IDS.flatMap((id) => unusual(id, sheet[id], USUAL_SKILL)),
    ...sheet.otherSkills.flatMap(({ level }, row) => unusual(`otherSkills.${row}.level`, level, USUAL_SKILL)),
    ...unusual("talentLevel", sheet.talentLevel, USUAL_SKILL),
    ...(unnamedTalent ? [{ field: "talent", text: say("warnings.unnamedTalent") }] : []),
  ];
}

function unusual(field: string, value: number, { min, max }: { min: number; max: number }): Warning[] {
  return value < min || value > max ? [{ field, text: say("warnings.unusual", { value, min, max }) }] : [];
}
