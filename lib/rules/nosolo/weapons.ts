import { words, type Phrase } from "../phrase";
import type { Scale } from "./reading";
import { FURTHER_ATTACKS, type Attack, type Sheet } from "./sheet";
import { say } from "./words";

/** No row can have this id. */
const UNARMED = "(unarmed)";

export interface Weapon<Row = Attack> {
  id: string;
  label: Phrase;
  melee: boolean;
  /** One for each attack of a full attack. */
  scores: [number, ...number[]];
  /** Null for bare hands. */
  row: Row | null;
}

/** The sheet's attacks and, last, bare hands. */
export function weaponsOf(scale: Scale, sheet: Sheet): Weapon[] {
  const listed = sheet.attacks.map((row): Weapon => {
    const further = FURTHER_ATTACKS.flatMap((place) => row[place] ?? []);
    return { id: row.id, label: words(row.name), melee: row.reach === "melee", scores: [row.first, ...further], row };
  });
  return [...listed, bareHands(scale, sheet)];
}

export function weaponOf(scale: Scale, sheet: Sheet, id: string): Weapon {
  return weaponsOf(scale, sheet).find((weapon) => weapon.id === id) ?? bareHands(scale, sheet);
}

/** "+8/+3", or "Good/Mediocre". */
export function sayScores(scale: Scale, { scores }: Weapon): Phrase {
  return scores.map((score) => scale.sayScore(score)).reduce((before, next) => say("slashed", { before, next }));
}

function bareHands(scale: Scale, { strength }: Sheet): Weapon {
  return { id: UNARMED, label: say("unarmed"), melee: true, scores: [scale.abilityModifier(strength)], row: null };
}
