// How a fight moves on. A hidden participant never holds the turn: it acts when the GM likes, and play passes over it.
import type { Field } from "../fields/field";
import type { Breach } from "../game/breach";
import type { Play, Situation } from "../game/contract";
import { common, nameOf } from "../phrase";
import type { FightRules } from "./contract";
import { participantOf, type FightChange, type Participant, type Side } from "./state";

export interface Entrant {
  figure: string;
  side: Side;
  hidden: boolean;
}

export const END_TURN_FIELD: Field = { id: "endTurn", type: "flag", label: common("fight.endsTurn"), default: true };

export function holdsTurn({ stage, actor }: Situation<unknown>): boolean {
  return participantOf(stage, actor.id)?.turn === "acting";
}

export function changeFight(play: Play<unknown>, change: FightChange): void {
  play.effect(null, change);
}

/** For `play.forbid`, citing the system's rule on turns. Whoever is not in the fight is not bound by it. */
export function outOfTurn({ stage, actor }: Situation<unknown>, rule: string): Breach | null {
  const participant = participantOf(stage, actor.id);
  if (!participant || participant.hidden || participant.turn === "acting" || stage.fight?.round === 0) return null;
  const key = participant.turn === "done" ? "fight.alreadyActed" : "fight.notYourTurn";
  return { rule, text: common(key, { name: nameOf(actor) }) };
}

/** Starts a fight if there is none. Those who come once the rounds have begun roll initiative at once. */
export function joinFight<S, T>(play: Play<S, T>, rules: FightRules<S, T>, entrants: readonly Entrant[]): void {
  if (!play.stage.fight) changeFight(play, { type: "fight.start" });
  for (const { figure, side, hidden } of entrants) {
    if (participantOf(play.stage, figure)) continue;
    changeFight(play, { type: "fight.join", figure, side, hidden });
    rules.join?.(play, play.figure(figure));
  }
  if (play.stage.fight?.round) rollInitiative(play, rules);
}

export function rollInitiative<S, T>(play: Play<S, T>, rules: FightRules<S, T>): void {
  const ids = participantsOf(play).flatMap(({ figure, initiative, rolling }) =>
    initiative || rolling ? [] : [figure],
  );
  // The rolls may pause, and must not be made a second time meanwhile.
  for (const figure of ids) changeFight(play, { type: "fight.rolling", figure });
  const figures = ids.map((id) => play.figure(id));
  const ranks = rules.initiative(play, figures);
  ids.forEach((figure, place) => changeFight(play, { type: "fight.initiative", figure, rank: ranks[place] ?? [] }));
}

export function endTurn<S, T>(play: Play<S, T>, rules: FightRules<S, T>, figure: string): void {
  setTurn(play, figure, "done");
  moveOn(play, rules);
}

/** The next turn must not rest on a blow that the GM has yet to judge. */
export function endTurnAfterAction<S, T>(play: Play<S, T>, rules: FightRules<S, T>): void {
  if (!holdsTurn(play)) return;
  if (play.awaitsVerdict) play.say(common("fight.turnStaysOpen"), { figure: play.actor.id });
  else endTurn(play, rules, play.actor.id);
}

/** Begins whatever turns are due. It opens one new round at most, since there may be nobody left to take a turn. */
export function moveOn<S, T>(play: Play<S, T>, rules: FightRules<S, T>): void {
  if (!play.stage.fight?.round) return;
  beginDueTurns(play, rules);
  if (!participantsOf(play).some(({ turn }) => turn === "acting")) beginRound(play, rules);
}

export function beginRound<S, T>(play: Play<S, T>, rules: FightRules<S, T>): void {
  changeFight(play, { type: "fight.round", round: (play.stage.fight?.round ?? 0) + 1 });
  beginDueTurns(play, rules);
}

export function participantsOf({ stage }: Situation<unknown>): Participant[] {
  return stage.fight?.participants ?? [];
}

function setTurn(play: Play<unknown>, figure: string, turn: Participant["turn"]): void {
  changeFight(play, { type: "fight.turn", figure, turn, round: play.stage.fight?.round ?? 0 });
}

function beginDueTurns<S, T>(play: Play<S, T>, rules: FightRules<S, T>): void {
  for (let due = nextDue(play); due; due = nextDue(play)) {
    const { figure, hidden } = due;
    setTurn(play, figure, "acting");
    rules.startTurn?.(play, play.figure(figure));
    if (hidden || !rules.takesTurn(play.figure(figure), play.settings)) {
      setTurn(play, figure, "done");
    }
  }
}

function nextDue(situation: Situation<unknown>): Participant | undefined {
  const isFree = ({ side }: Participant): boolean => situation.stage.fight?.freeSides.includes(side) ?? false;
  const pending = participantsOf(situation).filter(({ turn }) => turn !== "done");
  const freed = pending.find((participant) => participant.turn === "waiting" && isFree(participant));
  if (freed) return freed;
  const busy = pending.some((participant) => participant.turn === "acting" && !isFree(participant));
  return !busy && pending[0]?.turn === "waiting" ? pending[0] : undefined;
}
