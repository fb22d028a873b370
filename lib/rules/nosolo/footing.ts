// What the tracker keeps of each participant: the turn's deeds, stances, who is within reach, and openings.
import { participantOf } from "../fight/state";
import type { Stage } from "../game/world";
import type { Deed } from "./deeds";
import type { NosoloPlay } from "./types";

export type Stance = "charging" | "defensive";

/** A foe dropped its guard in this round. */
export type Opening = { figure: string; round: number };

export type Footing = {
  deeds: Deed[];
  stances: Stance[];
  engaged: string[];
  openings: Opening[];
  /** The latest round whose attack of opportunity has been used. */
  reactedIn: number;
};

export type FootingChange =
  | { type: "turnStarts" }
  | { type: "does"; deeds: Deed[] }
  | { type: "adopts"; stance: Stance }
  | { type: "engages"; other: string; engaged: boolean }
  | { type: "opening"; other: string; round: number }
  | { type: "letsPass" }
  | { type: "reacts"; round: number };

const FRESH: Footing = { deeds: [], stances: [], engaged: [], openings: [], reactedIn: -1 };

export function footingOf(stage: Stage, id: string): Footing {
  return (participantOf(stage, id)?.extra as Footing | null | undefined) ?? FRESH;
}

/** These are costs: the rest of the table goes by them while the turn waits for a decision or a verdict. */
export function changeFooting(play: NosoloPlay, figure: string, change: FootingChange): void {
  if (participantOf(play.stage, figure)) play.cost(null, { type: "fight.extra", figure, change });
}

export function applyToFooting(stored: Footing | null, change: FootingChange): Footing {
  const footing = stored ?? FRESH;
  switch (change.type) {
    case "turnStarts":
      return { ...footing, deeds: [], stances: [] };
    case "does":
      return { ...footing, deeds: [...footing.deeds, ...change.deeds] };
    case "adopts":
      return { ...footing, stances: [...new Set([...footing.stances, change.stance])] };
    case "engages": {
      const others = footing.engaged.filter((id) => id !== change.other);
      return { ...footing, engaged: change.engaged ? [...others, change.other] : others };
    }
    case "opening": {
      const others = footing.openings.filter(({ figure }) => figure !== change.other);
      return { ...footing, openings: [...others, { figure: change.other, round: change.round }] };
    }
    case "letsPass":
      return { ...footing, openings: [] };
    case "reacts":
      return { ...footing, reactedIn: Math.max(footing.reactedIn, change.round) };
  }
}
