// The numbers on each side of an attack roll.
import type { Difficulty, Modifier } from "../game/result";
import { sumOfModifiers } from "../game/steps";
import { flanks } from "./engagement";
import { footingOf, type Stance } from "./footing";
import { areMooks, mooksStanding } from "./mooks";
import { chanceOf } from "./odds";
import type { Reading } from "./reading";
import type { Fighter, NosoloSituation } from "./types";
import type { Weapon } from "./weapons";
import { say } from "./words";

const MOOK_ODDS_SHOWN = 3;

export interface Aim {
  attacker: Fighter;
  /** Null for something that has no sheet. */
  target: Fighter | null;
  weapon: Weapon;
  /** Which of the weapon's scores. The first, if left out. */
  score?: number;
  charging?: boolean;
  /** Who vouches for flanking that the tracker does not see, or `denied`. */
  flanking?: "gm" | "player" | "denied";
  bonuses?: Modifier[];
}

export function attackModifiers(reading: Reading, situation: NosoloSituation, aim: Aim): Modifier[] {
  const { attacker, weapon, score = weapon.scores[0] } = aim;
  const defensive = footingOf(situation.stage, attacker.id).stances.includes("defensive");
  const stance = (id: Stance): Modifier => ({
    label: say(`stances.${id}`),
    value: reading.stances[id].attack,
    source: "rule",
  });
  return [
    { label: weapon.label, value: score, source: "sheet" },
    ...reading.penalties(attacker),
    ...(aim.charging ? [stance("charging")] : []),
    ...(defensive ? [stance("defensive")] : []),
    ...flankingModifiers(reading, situation, aim),
    ...(aim.bonuses ?? []),
  ];
}

/** With its stances and, for mooks, the price of felling `count` of them (D35). */
export function defenceOf(
  reading: Reading,
  { stage, settings }: NosoloSituation,
  target: Fighter,
  count = 1,
): Difficulty {
  const { stances } = footingOf(stage, target.id);
  const own = stances.reduce((defence, stance) => defence + reading.stances[stance].defence, target.sheet.defence);
  return {
    value: own + (count - 1) * reading.bonuses(settings).furtherMook,
    name: say("sheet.defence"),
    secret: target.npc && !areMooks(target),
    source: "sheet",
  };
}

/** The chance of felling one, two and three, as far as that many stand. Nothing for any other target. */
export function mookOdds(reading: Reading, situation: NosoloSituation, aim: Aim): { count: number; chance: number }[] {
  const { target } = aim;
  if (!target || !areMooks(target)) return [];
  const modifier = sumOfModifiers(attackModifiers(reading, situation, aim));
  return Array.from({ length: Math.min(MOOK_ODDS_SHOWN, mooksStanding(target)) }, (_, place) => {
    const needed = defenceOf(reading, situation, target, place + 1).value - modifier;
    return { count: place + 1, chance: chanceOf(reading, "attack", needed, situation.settings) };
  });
}

function flankingModifiers(reading: Reading, situation: NosoloSituation, aim: Aim): Modifier[] {
  const { attacker, target, weapon, flanking } = aim;
  if (flanking === "denied") return [];
  const tracked = weapon.melee && target !== null && flanks(reading, situation, attacker.id, target.id);
  const source = tracked ? "rule" : flanking;
  const value = reading.bonuses(situation.settings).flanking;
  return source ? [{ label: say("modifiers.flanking"), value, source }] : [];
}
