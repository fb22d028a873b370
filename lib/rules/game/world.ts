import type { Chase } from "../chase/state";
import type { Values } from "../fields/field";
import type { Fight } from "../fight/state";
import type { Rules } from "../resolve";

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/** A character as it is stored. */
export interface Character {
  id: string;
  name: string;
  npc: boolean;
  /** The same for all the characters of one player. Null for an NPC. */
  ownerId: string | null;
  sheet: Values;
  /** Until a GM accepts a character, its player's actions need approval. */
  accepted: boolean;
  /** Its player has left the table, and cannot be asked for anything. */
  abandoned?: boolean;
}

/** A character in play: `state` is the fold of its events. */
export interface Figure<Sheet = Values, State = unknown> extends Omit<Character, "sheet"> {
  sheet: Sheet;
  state: State;
}

/** Says what happened and not what resulted, so that folding without an earlier one gives what would have been. */
export type Change = { type: string; [detail: string]: Json };

export interface GameEvent {
  /** Null for the scene's stage. */
  figure: string | null;
  change: Change;
}

export interface Stage {
  fight: Fight | null;
  chase: Chase | null;
}

/** One scene at one moment, secrets included. It is plain JSON, because each action stores the part that it needs. */
export interface World<Sheet = Values, State = unknown> {
  rules: Rules;
  figures: Figure<Sheet, State>[];
  stage: Stage;
}

/** An onlooker is no GM and plays nobody. */
export interface Viewpoint {
  gm: boolean;
  /** The ids of the figures that this person plays. */
  plays: string[];
}
