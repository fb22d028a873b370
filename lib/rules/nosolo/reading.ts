// The NOSOLOd20 page can be read with a d20 or with Fudge dice. This folder holds what both readings share, and this
// file says what each must supply. Members are methods so that a reading can narrow them to its own sheet and health.
import type { Formula } from "@/lib/dice/formula";
import type { Outcome, Settings } from "../contract";
import type { Field, NumberField, Option } from "../fields/field";
import type { Breach } from "../game/breach";
import type { Status } from "../game/contract";
import type { Modifier, Step } from "../game/result";
import type { Change } from "../game/world";
import type { Phrase } from "../phrase";
import type { ReadyMade, SheetItem } from "../sheets/contract";
import type { Stance } from "./footing";
import type { Sheet } from "./sheet";
import type { Fighter, NosoloAction, NosoloPlay } from "./types";
import type { Weapon } from "./weapons";

/** The dice, and the size of every number that goes with them. */
export interface Scale {
  die: Formula;
  ladder: Option<number>[];
  usualDifficulty: number;
  reputationDifficulty: number;
  /** What stands in for the dice under D5 and D6. */
  taken: { routine: number; patient: number };
  stances: Record<Stance, { attack: number; defence: number }>;
  /** The chance that an attack threatens a critical. */
  threatChance: number;
  /** The ids of the rules that each reading numbers its own way. */
  cites: { take: string };
  bonuses(settings: Settings): { flanking: number; actionPoint: number; furtherMook: number };
  abilityModifier(score: number): number;
  /** Whether the sheet's skills still lack their ability's modifier. */
  skillsAreRanks(sheet: Sheet): boolean;
  /** What the dice settle by themselves, whatever the total. */
  natural(purpose: string | undefined, dice: number, settings: Settings): Outcome | null;
  /** What its wounds take from a figure's every roll. */
  penalties(figure: Fighter): Modifier[];
  /** A number that is added to the dice. */
  sayScore(score: number): Phrase;
  /** A number that stands alone, such as a Defence. */
  sayLevel(level: number): Phrase;
}

/** Mooks are never made to `suffer`: they fall instead. */
export interface HealthRules {
  initial: unknown;
  /** Folds any change that the shared state does not know, and `rescued`. */
  apply(figure: Fighter, change: Change): unknown;
  status(figure: Fighter): Status;
  cannotAct(figure: Fighter): Breach | null;
  isDead(figure: Fighter): boolean;
  needsRescue(figure: Fighter): boolean;
  /** `damage` is before reduction. Any roll that it calls for is numbered after `cause`. */
  suffer(play: NosoloPlay, target: Fighter, damage: number, cause: Step | null): void;
  /** What forbids a figure more than one action a round. */
  slowed?(figure: Fighter): Breach | null;
  afterEffort?(play: NosoloPlay, figure: Fighter): void;
  startTurn?(play: NosoloPlay, figure: Fighter): void;
  leaveFight?(play: NosoloPlay, figure: Fighter): void;
}

/** An attack that has hit. */
export interface Hit {
  attacker: Fighter;
  /** Null for something that has no sheet. */
  target: Fighter | null;
  weapon: Weapon;
  step: Step;
  /** Makes the same attack roll again, as a step of this name. */
  again(name: string, title: Phrase): Step;
}

/** Where the two sheets differ. */
export interface SheetParts {
  /** Bounds, default and ladder. */
  ability: NumberShape;
  score: NumberShape;
  defence: NumberShape;
  usualAbility: { min: number; max: number };
  healthFields: Field[];
  /** They go before the skills. */
  skillFields: Field[];
  /** Those of each attack. */
  damageFields: Field[];
  skillsHint: Phrase;
  abilityDetail?(score: number): Phrase;
  presentHealth(figure: Fighter): SheetItem[];
  presentDamage(sheet: Sheet, weapon: Weapon): Phrase;
  readyMade: readonly ReadyMade[];
}

export type NumberShape = Pick<NumberField, "default" | "min" | "max" | "ladder" | "ladderOnly">;

export interface Reading extends Scale {
  sheet: SheetParts;
  health: HealthRules;
  /** Its own, beside the shared ones. */
  actions: readonly NosoloAction[];
  /** The damage of a hit, before reduction. */
  damage(play: NosoloPlay, hit: Hit): number;
}
