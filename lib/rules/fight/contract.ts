import type { Settings } from "../contract";
import type { Values } from "../fields/field";
import type { Breach } from "../game/breach";
import type { Play, Situation, Status } from "../game/contract";
import type { Change, Figure, Json } from "../game/world";

/** What the fight tracker asks of a system. */
export interface FightRules<Sheet = Values, State = unknown> {
  /**
   * Rolls for these figures, and gives a rank for each, in order. Ranks are compared number by number, highest first.
   * A tie with a hidden figure must not make anyone else roll.
   */
  initiative(play: Play<Sheet, State>, figures: Figure<Sheet, State>[]): number[][];
  /** Asked after `startTurn`. The turn of one that takes none passes at once. */
  takesTurn(figure: Figure<Sheet, State>, settings: Settings): boolean;
  join?(play: Play<Sheet, State>, figure: Figure<Sheet, State>): void;
  /** Also called for each participant when the fight ends. */
  leave?(play: Play<Sheet, State>, figure: Figure<Sheet, State>): void;
  startTurn?(play: Play<Sheet, State>, figure: Figure<Sheet, State>): void;
  /** Folds the `change` of a `fight.extra` into a participant's `extra`, which starts as null. */
  applyExtra?(extra: Json, change: Change): Json;
  /** Added to a participant's row. A condition that names a hidden figure is kept from players. */
  status?(situation: Situation<Sheet, State>, figure: Figure<Sheet, State>): Status;
  /** What keeps this figure's turn waiting for someone else. */
  heldUp?(situation: Situation<Sheet, State>, figure: string): Breach | null;
  /** As the game's own `cannotPay`, for an option whose cost is a change to the fight. */
  cannotPay?(situation: Situation<Sheet, State>, cost: Change): Breach | null;
  /** Who has something to decide out of turn. */
  waitingOn?(situation: Situation<Sheet, State>): string[];
}
