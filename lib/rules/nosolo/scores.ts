// Everything on a sheet that can be rolled by name: skills, abilities and saves.
import { foldName } from "@/lib/text";
import type { Check } from "../game/contract";
import type { Modifier } from "../game/result";
import { words, type Phrase } from "../phrase";
import type { Scale } from "./reading";
import type { Sheet, Speciality } from "./sheet";
import { ABILITIES, BROAD_SKILL_IDS, BROAD_SKILLS, PLAIN_SKILL_IDS, PLAIN_SKILLS, SAVES, type Ability } from "./skills";
import type { Fighter } from "./types";
import { say } from "./words";

export type Trait = { id: string; label: Phrase } & (
  | { type: "skill"; ability: Ability; /** Null when untrained. */ level: number | null }
  | { type: "ability"; ability: Ability }
  | { type: "save"; level: number }
);

export function traitsOf(sheet: Sheet): Trait[] {
  const named = (id: string): Pick<Trait, "id" | "label"> => ({ id, label: say(`scores.${id}`) });
  const traits: Trait[] = [
    ...PLAIN_SKILL_IDS.map((id): Trait => ({
      ...named(id),
      type: "skill",
      ability: PLAIN_SKILLS[id],
      level: sheet[id],
    })),
    ...BROAD_SKILL_IDS.map((id): Trait => ({ ...named(id), type: "skill", ability: BROAD_SKILLS[id], level: null })),
    ...sheet.specialities.map(specialityTrait),
    ...ABILITIES.map((id): Trait => ({ ...named(id), type: "ability", ability: id })),
    ...SAVES.map((id): Trait => ({ ...named(id), type: "save", level: sheet[id] })),
  ];
  return [...new Map(traits.map((trait) => [trait.id, trait])).values()];
}

/** A speciality's id begins with what whoever lacks it falls back on (D4). */
export function findTrait(sheet: Sheet, id: string): Trait | undefined {
  const traits = traitsOf(sheet);
  return traits.find((trait) => trait.id === id) ?? traits.find((trait) => id.startsWith(`${trait.id}:`));
}

/** For an id that the rules fix, or that a field has checked. */
export function traitOf(sheet: Sheet, id: string): Trait {
  const trait = findTrait(sheet, id);
  if (!trait) throw new Error(`No sheet has a score ${id}`);
  return trait;
}

/** D3, D4 and F3. */
export function traitModifiers(scale: Scale, sheet: Sheet, trait: Trait): Modifier[] {
  const fromSheet = (label: Phrase, value: number): Modifier => ({ label, value, source: "sheet" });
  if (trait.type === "save") return [fromSheet(trait.label, trait.level)];
  const ability = fromSheet(say(`scores.${trait.ability}`), scale.abilityModifier(sheet[trait.ability]));
  if (trait.type === "ability" || trait.level === null) return [ability];
  const skill = fromSheet(trait.label, trait.level);
  return scale.skillsAreRanks(sheet) ? [skill, ability] : [skill];
}

export function checkOf(scale: Scale, figure: Fighter, trait: Trait): Check {
  return {
    title: trait.label,
    formula: scale.die,
    modifiers: [...traitModifiers(scale, figure.sheet, trait), ...scale.penalties(figure)],
    notes: trait.type === "skill" && trait.level === null ? [say("notes.untrained")] : [],
    ...(trait.type === "save" && { purpose: "save" }),
  };
}

function specialityTrait({ name, skill, ability, level }: Speciality): Trait {
  if (skill === "custom")
    return { id: `${ability}:${foldName(name)}`, label: words(name), type: "skill", ability, level };
  const label = say("speciality", { skill: say(`scores.${skill}`), name });
  return { id: `${skill}:${foldName(name)}`, label, type: "skill", ability: BROAD_SKILLS[skill], level };
}
