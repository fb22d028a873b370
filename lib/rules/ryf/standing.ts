// What the fight tracker keeps for each participant.
import { participantOf } from "../fight/state";
import type { Json, Stage } from "../game/world";
import type { Band } from "./settings";

/** How far a participant stands from the other side, as the GM set it on the tracker: a band, or metres. */
export type Distance = Band | number;

type Standing = { distance: Distance | null; actedInRound: number | null };

export type StandingChange = { type: "distance"; distance: Distance } | { type: "acts"; round: number };

const FRESH: Standing = { distance: null, actedInRound: null };

export function applyToStanding(extra: Json, change: StandingChange): Standing {
  const standing = (extra as Standing | null) ?? FRESH;
  return change.type === "distance"
    ? { ...standing, distance: change.distance }
    : { ...standing, actedInRound: change.round };
}

export function distanceOf(stage: Stage, id: string): Distance | null {
  return standingOf(stage, id).distance;
}

export function hasActed(stage: Stage, id: string): boolean {
  return standingOf(stage, id).actedInRound === stage.fight?.round;
}

function standingOf(stage: Stage, id: string): Standing {
  return (participantOf(stage, id)?.extra as Standing | null | undefined) ?? FRESH;
}
