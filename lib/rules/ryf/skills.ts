import { foldName } from "@/lib/text";
import type { Score } from "../game/contract";
import { words, type Phrase } from "../phrase";
import type { Sheet } from "./sheet";
import { say } from "./words";

export const ATTRIBUTES = ["physique", "dexterity", "intelligence", "perception"] as const;

export type Attribute = (typeof ATTRIBUTES)[number];

const ATTRIBUTE_OF = {
  athletics: "physique",
  brawl: "physique",
  melee: "physique",
  firearms: "dexterity",
  dodge: "dexterity",
  drive: "dexterity",
  stealth: "dexterity",
  medicine: "intelligence",
  knowledge: "intelligence",
  technology: "intelligence",
  persuasion: "intelligence",
  notice: "perception",
  reflexes: "perception",
  search: "perception",
  track: "perception",
} as const satisfies Record<string, Attribute>;

export type SkillId = keyof typeof ATTRIBUTE_OF;

export const SKILL_IDS = Object.keys(ATTRIBUTE_OF) as SkillId[];

/** Anything that is rolled: an attribute, alone or with a skill. */
export interface Skill {
  id: string;
  label: Phrase;
  attribute: Attribute;
  /** Null for an attribute alone, which is never untrained. */
  level: number | null;
}

export function standardSkill(sheet: Sheet, id: SkillId): Skill {
  return { id, label: say(`skills.${id}`), attribute: ATTRIBUTE_OF[id], level: sheet[id] };
}

export function skillsOf(sheet: Sheet): Skill[] {
  const added = sheet.otherSkills.map(({ name, attribute, level }) => {
    return { id: `${attribute}:${foldName(name)}`, label: words(name), attribute, level };
  });
  const distinct = added.filter(({ id }, place) => added.findIndex((other) => other.id === id) === place);
  return [...SKILL_IDS.map((id) => standardSkill(sheet, id)), ...distinct];
}

export function scoresOf(sheet: Sheet): Score[] {
  return [...skillsOf(sheet), ...ATTRIBUTES.map(attributeAlone)].map(({ id, label }) => ({ id, label }));
}

/** An added skill's id holds its attribute, so that whoever lacks the skill can roll it untrained. */
export function findSkill(sheet: Sheet, score: string): Skill | null {
  const own = [...skillsOf(sheet), ...ATTRIBUTES.map(attributeAlone)].find(({ id }) => id === score);
  if (own) return own;
  const attribute = ATTRIBUTES.find((id) => score.startsWith(`${id}:`));
  return attribute ? { id: score, label: words(score.slice(attribute.length + 1)), attribute, level: 0 } : null;
}

/** R17. It is no score, since nobody can try it untrained. */
export function talentOf({ talent, talentLevel }: Sheet): Skill {
  return { id: "talent", label: words(talent), attribute: "intelligence", level: talentLevel };
}

/** R24 */
export function defenceOf({ dexterity, dodge }: Sheet): number {
  return dexterity + dodge + 5;
}

function attributeAlone(attribute: Attribute): Skill {
  return { id: attribute, label: say(`attributes.${attribute}`), attribute, level: null };
}
