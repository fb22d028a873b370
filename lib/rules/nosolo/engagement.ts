// Who is within 5 ft of whom. There is no map: blows and moves keep this up to date, and the GM can correct it.
import { participantOf } from "../fight/state";
import type { Stage } from "../game/world";
import { canAct } from "./condition";
import { changeFooting, footingOf } from "./footing";
import type { Reading } from "./reading";
import type { Fighter, NosoloPlay, NosoloSituation } from "./types";

/** Both must say so, since one may have left the fight and come back. */
export function engagedWith(stage: Stage, id: string): string[] {
  return footingOf(stage, id).engaged.filter((other) => footingOf(stage, other).engaged.includes(id));
}

/** Those engaged with this figure that can still strike. */
export function threatening(reading: Reading, situation: NosoloSituation, id: string): Fighter[] {
  return engagedWith(situation.stage, id)
    .map((other) => situation.figure(other))
    .filter((other) => canAct(reading, other));
}

/** A hidden figure engages nobody, or flanking and openings would give it away. */
export function setEngaged(play: NosoloPlay, one: string, other: string, engaged: boolean): void {
  const inView = [one, other].every((id) => participantOf(play.stage, id)?.hidden === false);
  if (!inView || engagedWith(play.stage, one).includes(other) === engaged) return;
  changeFooting(play, one, { type: "engages", other, engaged });
  changeFooting(play, other, { type: "engages", other: one, engaged });
}

/** D20: one of the attacker's side has the target within reach too. */
export function flanks(reading: Reading, situation: NosoloSituation, attacker: string, target: string): boolean {
  const sideOf = (id: string): string | undefined => participantOf(situation.stage, id)?.side;
  return threatening(reading, situation, target).some(({ id }) => id !== attacker && sideOf(id) === sideOf(attacker));
}
