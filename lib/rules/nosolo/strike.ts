import type { StepSpec } from "../game/contract";
import type { Difficulty } from "../game/result";
import { isHidden } from "../game/sight";
import { succeeded } from "../game/steps";
import { nameOf, type Phrase } from "../phrase";
import { attackModifiers, defenceOf, mookOdds, type Aim } from "./aim";
import { harm } from "./condition";
import { areMooks, fellMooks, mooksStanding } from "./mooks";
import type { Reading } from "./reading";
import { following, rollTest, type Test } from "./rolls";
import type { Fighter, NosoloPlay } from "./types";
import { say } from "./words";

export interface Blow extends Aim, Pick<StepSpec, "name" | "number"> {
  /** How many mooks it is meant to fell. */
  mooks?: number;
  /** For a target that has no sheet. */
  defence?: Difficulty | null;
}

/** One attack, from its roll to the target's new state. */
export function strike(reading: Reading, play: NosoloPlay, blow: Blow): void {
  const { attacker, target, weapon } = blow;
  const group = target && areMooks(target) ? target : null;
  const count = group ? Math.max(1, Math.min(blow.mooks ?? 1, mooksStanding(group))) : 1;
  const names = { name: nameOf(attacker), target: targetName(target), weapon: weapon.label };
  const test = {
    kind: "attack",
    figure: attacker,
    modifiers: attackModifiers(reading, play, blow),
    difficulty: target ? defenceOf(reading, play, target, count) : blow.defence,
  } satisfies Partial<Test>;

  const step = rollTest(reading, play, {
    ...test,
    name: blow.name,
    number: blow.number,
    title: say("steps.attack", names),
    notes: group ? mookNotes(reading, play, blow, count) : [],
    threatChance: group ? 0 : reading.threatChance,
  });
  if (step.hidden) play.say(say(succeeded(step) ? "lines.hits" : "lines.misses", names));
  if (!succeeded(step)) return;
  if (group) return fellMooks(play, group, count);

  const again = (name: string, title: Phrase) => rollTest(reading, play, { ...test, ...following(step, name), title });
  const damage = reading.damage(play, { attacker, target, weapon, step, again });
  // A step numbered after a hidden figure's would be hidden too, and the victim's save is the victim's to see.
  if (target) harm(reading, play, play.figure(target.id), damage, isHidden(play.stage, attacker.id) ? null : step);
  else play.sayNumbers(attacker, say("lines.deals", { name: nameOf(attacker), damage }));
}

export function targetName(target: Fighter | null): Phrase {
  return target ? nameOf(target) : say("somethingElse");
}

function mookNotes(reading: Reading, play: NosoloPlay, aim: Aim, count: number): Phrase[] {
  const odds = mookOdds(reading, play, aim).map((one) => say("notes.mookChance", one));
  return [say("notes.mooksDeclared", { count }), say("notes.mookOdds", { odds })];
}
