import type { ChoiceField, Option } from "../../fields/field";
import { participantOf } from "../../fight/state";
import { choiceField, figureOptions, NOBODY } from "../../game/inputs";
import type { Difficulty, Step } from "../../game/result";
import { succeeded } from "../../game/steps";
import { nameOf, words, type Phrase } from "../../phrase";
import { cannotAct } from "../health";
import type { Range } from "../range";
import { rangeDifficulty, type Band } from "../settings";
import type { Weapon } from "../sheet";
import { roundsLeft } from "../state";
import type { RyfFigure, RyfPlay, RyfSituation } from "../types";
import { say } from "../words";
import { effectDice, pay } from "./attempt";
import { hurt } from "./harm";

export interface Damage {
  dice: number;
  notes: Phrase[];
}

export function weaponsOf({ sheet }: RyfFigure, kind: Weapon["kind"]): Weapon[] {
  return sheet.weapons.filter((weapon) => weapon.kind === kind);
}

export function weaponField(actor: RyfFigure, weapons: readonly Weapon[], others: Option[] = []): ChoiceField {
  const options = weapons.map((weapon) => {
    const { id, name, kind, capacity } = weapon;
    const loaded = say("weaponWithRounds", { name, left: roundsLeft(actor, weapon), capacity });
    return { value: id, label: kind === "firearm" ? loaded : words(name) };
  });
  return choiceField("weapon", say("fields.weapon"), [...options, ...others]);
}

/** For an id that has been read as one of `weaponField`'s options. */
export function weaponOf({ sheet }: RyfFigure, id: string): Weapon {
  const weapon = sheet.weapons.find((candidate) => candidate.id === id);
  if (!weapon) throw new Error(`No weapon ${id}`);
  return weapon;
}

export function othersKnown({ known, actor }: RyfSituation): RyfFigure[] {
  return known.filter(({ id }) => id !== actor.id);
}

/** Those in sight on the other side of the fight who are still standing. */
export function opponentsOf(situation: RyfSituation): RyfFigure[] {
  const { stage, actor, settings } = situation;
  return othersKnown(situation).filter((other) => {
    const [own, theirs] = [participantOf(stage, actor.id), participantOf(stage, other.id)];
    return own && theirs && !theirs.hidden && own.side !== theirs.side && !cannotAct(other, settings);
  });
}

/** It starts on an opponent, and never on a friend. */
export function targetField(situation: RyfSituation): ChoiceField {
  const options = [...figureOptions(othersKnown(situation)), { value: NOBODY, label: say("untrackedTarget") }];
  return { ...choiceField("target", say("fields.target"), options), default: opponentsOf(situation)[0]?.id ?? NOBODY };
}

export function targetName(target: RyfFigure | null): Phrase {
  return target ? nameOf(target) : say("theTarget");
}

/** R18 */
export function difficultyAt({ settings }: RyfPlay, { band, source }: Range): Difficulty {
  return { value: rangeDifficulty(settings, band), name: say(`ranges.${band}`), secret: false, source };
}

/** R19: hit or miss. A shot that the GM lets through empties the weapon. */
export function spendRounds(play: RyfPlay, weapon: Weapon, needed: number): void {
  const { actor } = play;
  const left = roundsLeft(actor, weapon);
  if (left < needed) play.forbid({ rule: "R19", text: say("refusals.tooFewRounds", { left, needed }) });
  const rounds = Math.min(left, needed);
  pay(play, actor, { type: "spends", weapon: weapon.id, rounds });
  play.sayNumbers(actor, say("lines.rounds", { weapon: weapon.name, rounds, left: left - rounds }));
}

/** R20 and R21. */
export function damageAt(weapon: Weapon, band: Band, burst = false): Damage {
  const scatters = weapon.buckshot && (band === "short" || band === "pointBlank");
  const notes = [...(burst ? [say("extraDice.burst")] : []), ...(scatters ? [say("extraDice.buckshot")] : [])];
  return { dice: weapon.damage + notes.length, notes };
}

/** What follows an attack roll. Damage to an untracked target is rolled for the GM to use. */
export function resolveHit(play: RyfPlay, attack: Step, target: RyfFigure | null, { dice, notes }: Damage): void {
  const names = { name: nameOf(play.actor), target: targetName(target) };
  const miss = attack.outcome === "fumble" ? "lines.fumbles" : "lines.misses";
  play.say(say(succeeded(attack) ? "lines.hits" : miss, names));
  if (!succeeded(attack)) return;
  const damage = effectDice(play, attack, dice, { name: "damage", title: say("steps.damage", names), notes });
  if (target) hurt(play, target, damage);
}
