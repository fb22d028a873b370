// The price of acting: being able to, having the turn, and the turn's budget.
import { participantOf } from "../fight/state";
import { holdsTurn, outOfTurn } from "../fight/turns";
import { cannotAct } from "./condition";
import { overBudget, slotsOf, type Deed } from "./deeds";
import { changeFooting, footingOf } from "./footing";
import { heldUp } from "./opportunity";
import type { Reading } from "./reading";
import type { NosoloPlay, NosoloSituation } from "./types";

export function inFight({ stage, actor }: NosoloSituation): boolean {
  return participantOf(stage, actor.id) !== undefined;
}

/** Refuses deeds that the actor cannot do now, and takes the others from its turn. */
export function spendDeeds(reading: Pick<Reading, "health">, play: NosoloPlay, deeds: Deed[]): void {
  const { actor } = play;
  const all = [...(holdsTurn(play) ? footingOf(play.stage, actor.id).deeds : []), ...deeds];
  play.forbid(cannotAct(reading, actor));
  play.forbid(outOfTurn(play, "D9"));
  play.forbid(heldUp(play, actor.id));
  play.forbid(overBudget(all));
  if (slotsOf(all) > 1) play.forbid(reading.health.slowed?.(actor) ?? null);
  if (holdsTurn(play)) changeFooting(play, actor.id, { type: "does", deeds });
}

/** For an action that is a standard one in a fight, and takes no counting outside it. */
export function asStandardAction(reading: Pick<Reading, "health">, play: NosoloPlay, act: () => void): void {
  const counted = inFight(play);
  if (counted) spendDeeds(reading, play, ["skill"]);
  else play.forbid(cannotAct(reading, play.actor));
  act();
  if (counted) reading.health.afterEffort?.(play, play.actor);
}
