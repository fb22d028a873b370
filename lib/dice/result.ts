import type { Sides } from "./formula";

/** Every face that a formula drew, with what became of it. It is plain JSON, because the ledger stores it. */
export interface Rolled {
  /** In the order drawn. An `F` die gives −1, 0 or 1. */
  faces: number[];
  repeats: RolledRepeat[];
  /** The draw limit cut short an explosion or a reroll. The roll stands as it is. */
  stopped: boolean;
}

export interface RolledRepeat {
  total: number;
  /** One for each of the formula's terms, in the order of `termsOf`. */
  terms: RolledTerm[];
}

export type RolledTerm = RolledDice | RolledTrio;

export interface RolledDice {
  type: "dice";
  sides: Sides;
  dice: RolledDie[];
  /** The sum of the kept dice or, in a pool, how many were counted. */
  value: number;
}

export interface RolledDie {
  faces: RolledFace[];
  /** The sum of the faces that were not rerolled. */
  value: number;
  /** `counted` and `missed` are what `kept` becomes in a pool. */
  fate: "kept" | "dropped" | "counted" | "missed";
}

export interface RolledFace {
  value: number;
  /** What follows an `exploded` face is the next face of this die (`!!`) or, after its last face, the next die (`!`). */
  fate: "stood" | "rerolled" | "exploded";
}

export interface RolledTrio {
  type: "trio";
  /** Every throw but the last exploded into the next. */
  throws: [TrioThrow, ...TrioThrow[]];
  value: number;
}

export interface TrioThrow {
  /** In the order drawn. */
  faces: [number, number, number];
  /** The index in `faces` of the kept die. */
  kept: 0 | 1 | 2;
}
