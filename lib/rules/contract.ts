import type { Formula } from "@/lib/dice/formula";
import type { RolledRepeat } from "@/lib/dice/result";
import type { Translate } from "@/lib/translate";
import type { Game } from "./game/contract";
import type { Phrase } from "./phrase";

export type Outcome = "fumble" | "failure" | "success" | "critical";

export type Settings = Record<string, number | boolean | string>;

/** A campaign setting. Without a `label` it is named by the `dice` message `settings.ID`. */
export type Setting = { id: string; label?: Phrase } & (
  { type: "boolean"; default: boolean } | { type: "integer"; default: number; min: number; max: number }
);

export interface RollOptions {
  /** The roller switched off the explosions that the system would add to ordinary dice. */
  plainDice: boolean;
}

/** Named by the message `difficulties.ID`. */
export interface DifficultyPreset {
  id: string;
  value: number;
}

/** Named by the message `presets.ID`. */
export interface DicePreset {
  id: string;
  /** Notation, to which a form may append a bonus. */
  formula: string;
}

/** One repeat of a roll, as a system sees it. */
export interface Attempt {
  /** As prepared. */
  formula: Formula;
  roll: RolledRepeat;
  /** The roll's total with the modifier added. */
  total: number;
  /** What it is rolled for, in the system's own word, where that can decide the outcome. */
  purpose?: string;
}

export interface Ruling {
  outcome: Outcome;
  /** Levels of success: 0 unless it succeeded. */
  levels: number;
}

export interface Opposition {
  /** One for each side, in the order given. */
  outcomes: Outcome[];
  /** The best total was shared, so nobody succeeded. */
  tie: boolean;
}

/** Chances from 0 to 1. `success` includes criticals. */
export interface Odds {
  success: number;
  critical: number;
  fumble: number;
}

/**
 * A game's rules at one version. Ledgers name the version that they were rolled under, so a change to any result is a
 * new version, and the old one stays in the registry.
 */
export interface RuleSystem {
  /** Named by the message `systems.ID`. */
  id: string;
  version: number;
  settings: readonly Setting[];
  difficulties: readonly DifficultyPreset[];
  /** For people who do not type formulas. The first is the default. */
  dice: readonly [DicePreset, ...DicePreset[]];
  /** Whether `RollOptions.plainDice` changes anything under these settings. */
  offersPlainDice(settings: Settings): boolean;
  /** A total or a difficulty in the game's own words, or null where it uses bare numbers. */
  nameTotal(total: number, t: Translate): string | null;
  /** The formula that is really rolled when someone types this one. */
  prepare(formula: Formula, settings: Settings, options: RollOptions): Formula;
  judge(attempt: Attempt, difficulty: number, settings: Settings): Ruling;
  /** A tied opposed call is rolled again at once. Otherwise that is for the GM to ask. */
  rerollsTies: boolean;
  oppose(attempts: readonly Attempt[], settings: Settings): Opposition;
  /** The odds of one repeat when its dice must total `target`, or null where that is too much work. */
  odds(prepared: Formula, target: number, settings: Settings): Odds | null;
  /** Sheets, state and actions. */
  game: Game;
}
