// What an entry's `record` part can hold. Times are `Date.toISOString()`, people and places are opaque ids,
// other entries are named by `seq`, and every formula is free of text (`withoutText`).
import type { Formula } from "@/lib/dice/formula";
import type { Rolled } from "@/lib/dice/result";
import type { Outcome } from "@/lib/rules/contract";
import type { Rules } from "@/lib/rules/resolve";
import type { SignedHead } from "./format";

export interface FormulaAction {
  kind: "formula";
  /** As parsed, before the rules prepare it. */
  formula: Formula;
  modifier: number;
  /** Null when there is none or it is secret. */
  difficulty: number | null;
  options: { plainDice: boolean };
}

/** Something that the game's rules resolve, in as many steps as it takes. Each step states its own terms. */
export interface RuleAction {
  kind: "rule";
  name: string;
  /** A salted hash of the roller's choices, which may name secrets. */
  choices: string;
}

export type Action = FormulaAction | RuleAction;

/** What is rolled, and against what. */
export interface StepTerms {
  /** Before the rules prepare it. */
  formula: Formula;
  modifier: number;
  difficulty: number | null;
  /** Then the number is in the secret part. */
  secretDifficulty: boolean;
}

/** All that the dice depend on, besides the ledger's id and the step. */
export interface RollRequest {
  nonce: string;
  action: Action;
  /** `commitment("text", part)` */
  text: string;
  /** `commitment("secret", part)` when the difficulty is secret. */
  secret: string | null;
}

/** One for each repeat of a formula. `recordedResults` makes them. */
export interface Result {
  total: number;
  outcome: Outcome | null;
  /** Null against a secret difficulty, whose margin it would give away. */
  levels: number | null;
}

export type Supplied = "nonce" | "salt";

export interface KeysRecord {
  kind: "keys";
  at: string;
  vrfKey: string;
  signingKey: string;
  /** The head just before this entry, signed with the outgoing key. Null in the first entry only. */
  previousHead: SignedHead | null;
}

export interface RollRecord {
  kind: "roll";
  at: string;
  scene: string;
  roller: string;
  character: string | null;
  call: number | null;
  step: string;
  request: RollRequest;
  /** What the server had to make up because the roller sent none. */
  supplied: Supplied[];
  rules: Rules;
  /** Set by sheets and the state of play: always for a rule action, and for a formula when they changed it. */
  terms?: StepTerms;
  /** What it is rolled for, such as a save, where the rules may judge by that. */
  purpose?: string;
  /** The roller has yet to decide something, so `results` has no outcome. */
  open?: true;
  /** As the rules prepared it. */
  formula: Formula;
  proof: string;
  rolled: Rolled;
  results: Result[];
}

export interface CallSide {
  character: string;
  formula: Formula;
  modifier: number;
  purpose?: string;
}

export interface CallRecord {
  kind: "call";
  at: string;
  scene: string;
  gm: string;
  opposed: boolean;
  /** An opposed call has none. */
  difficulty: number | null;
  /** Then the number is in the secret part, which each answer repeats with the same salt. */
  secretDifficulty: boolean;
  sides: CallSide[];
  /** The opposed call whose tie it rolls again, from the same requests. */
  repeats?: number;
}

/** States a roll's whole new state, replacing any earlier amendment. */
export interface AmendmentRecord {
  kind: "amendment";
  at: string;
  roll: number;
  gm: string;
  difficulty: number | null;
  /** Then the number is in this entry's secret part. */
  secretDifficulty: boolean;
  /** Added to the original total. */
  adjustment: number;
  void: boolean;
  results: Result[];
}

/** Settles an open roll. Like an amendment it states the whole new state, with any bonus bought in `adjustment`. */
export interface DecisionRecord extends Omit<AmendmentRecord, "kind" | "gm"> {
  kind: "decision";
  by: string;
}

/** The outcome of an opposed call, over its unvoided answers as amended so far. */
export interface ContestRecord {
  kind: "contest";
  at: string;
  call: number;
  sides: { roll: number; outcome: Outcome | null }[];
  tie: boolean;
}

export interface RevealRecord {
  kind: "reveal";
  at: string;
  /** A roll or a call. */
  target: number;
  gm: string;
  what: "roll" | "difficulty";
}

export type LedgerRecord =
  KeysRecord | RollRecord | CallRecord | AmendmentRecord | DecisionRecord | ContestRecord | RevealRecord;
