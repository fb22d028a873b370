// What the tracker keeps of each participant: the turn's deeds, stances, who is within reach, and reactions.
import { participantOf } from "../fight/state";
import type { GameEvent, Stage } from "../game/world";
import type { Deed } from "./deeds";
import type { NosoloPlay } from "./types";

export type Stance = "charging" | "defensive";

export type Footing = {
  deeds: Deed[];
  stances: Stance[];
  engaged: string[];
  /** The foe whose attack of opportunity its turn is waiting for. */
  interruptedBy: string | null;
  /** The latest round whose attack of opportunity has been used. */
  reactedIn: number;
};

export type FootingChange =
  | { type: "turnStarts" }
  | { type: "does"; deeds: Deed[] }
  | { type: "adopts"; stance: Stance }
  | { type: "engages"; other: string; engaged: boolean }
  | { type: "interrupted"; by: string | null }
  | { type: "reacts"; round: number };

const FRESH: Footing = { deeds: [], stances: [], engaged: [], interruptedBy: null, reactedIn: -1 };

export function footingOf(stage: Stage, id: string): Footing {
  return (participantOf(stage, id)?.extra as Footing | null | undefined) ?? FRESH;
}

/** These are costs: the rest of the table goes by them while the turn waits for a decision or a verdict. */
export function changeFooting(play: NosoloPlay, figure: string, change: FootingChange): void {
  if (participantOf(play.stage, figure)) play.cost(null, footingEvent(figure, change).change);
}

export function footingEvent(figure: string, change: FootingChange): GameEvent {
  return { figure: null, change: { type: "fight.extra", figure, change } };
}

export function applyToFooting(stored: Footing | null, change: FootingChange): Footing {
  const footing = stored ?? FRESH;
  switch (change.type) {
    case "turnStarts":
      return { ...footing, deeds: [], stances: [], interruptedBy: null };
    case "does":
      return { ...footing, deeds: [...footing.deeds, ...change.deeds] };
    case "adopts":
      return { ...footing, stances: [...new Set([...footing.stances, change.stance])] };
    case "engages": {
      const others = footing.engaged.filter((id) => id !== change.other);
      return { ...footing, engaged: change.engaged ? [...others, change.other] : others };
    }
    case "interrupted":
      return { ...footing, interruptedBy: change.by };
    case "reacts":
      return { ...footing, reactedIn: Math.max(footing.reactedIn, change.round) };
  }
}
