// What a rule system says about play. Its members are methods so that a system can narrow their parameters to its own
// sheet, state, changes and values.
import type { Formula } from "@/lib/dice/formula";
import type { Odds, Opposition, Outcome, Settings } from "../contract";
import type { Field, Values } from "../fields/field";
import type { FightRules } from "../fight/contract";
import type { Phrase } from "../phrase";
import type { Meter, SheetRules } from "../sheets/contract";
import type { Breach } from "./breach";
import type { Difficulty, Line, Modifier, Pause, Step } from "./result";
import type { Change, Figure, Stage, World } from "./world";

export interface Game<Sheet = Values, State = unknown> {
  sheet: SheetRules<Sheet, State>;
  /** Plain JSON, like every later state. */
  initialState: State;
  /** Never fails and never mutates: after a void or an edit to the sheet, any change can meet any state. */
  apply(figure: Figure<Sheet, State>, change: Change, settings: Settings): State;
  status(figure: Figure<Sheet, State>, settings: Settings): Status;
  actions: readonly Action<Sheet, State>[];
  /** Giving these adds the fight tracker and its actions. */
  fight?: FightRules<Sheet, State>;
  /** What a GM's call can name. An id means the same on every sheet. */
  scores(sheet: Sheet): Score[];
  /** Null where this figure has no way to roll that score. */
  check(figure: Figure<Sheet, State>, score: string, settings: Settings): Check | null;
  /** What the figure's state does to a typed formula. */
  adapt?(figure: Figure<Sheet, State>, formula: Formula, settings: Settings): { formula: Formula; notes: Phrase[] };
  /** What its player may decide after a typed formula, or after answering a call for `score`. */
  offerAfterRoll?(
    figure: Figure<Sheet, State>,
    formula: Formula,
    score: string | null,
    settings: Settings,
  ): Offer | undefined;
  /** What to note beside the answer to a call, once its dice are down. */
  remark?(purpose: string, dice: number, settings: Settings): Phrase | null;
  cannotAct?(figure: Figure<Sheet, State>, settings: Settings): Breach | null;
  /** Asked of the present state before a decision is taken, since a paused action only knows the past. */
  cannotPay?(figure: Figure<Sheet, State>, cost: Change, settings: Settings): Breach | null;
}

export interface Status {
  /** An NPC's are for GMs only. */
  meters: Meter[];
  /** Everyone reads these, so they hold no secret number. */
  conditions: Phrase[];
}

export interface Score {
  id: string;
  label: Phrase;
}

export interface Check {
  title: Phrase;
  /** As parsed. */
  formula: Formula;
  modifiers: Modifier[];
  notes: Phrase[];
  purpose?: string;
}

export interface Action<Sheet = Values, State = unknown> {
  id: string;
  /** `figure`: done by a figure. `gmOnFigure`: done to one, by a GM. `table`: done by a GM, with no actor. */
  scope: "figure" | "gmOnFigure" | "table";
  group: Phrase;
  label: Phrase;
  /** Cited when it is asked for while not offered. */
  rule?: string;
  /** Book-keeping: it needs no approval and, unless it rolls, no card. */
  quiet?: boolean;
  /** Whether it makes any sense here. What is offered can still be refused. */
  offered?(situation: Situation<Sheet, State>): boolean;
  /** Whether it is what is most likely wanted here, and so comes first. */
  leads?(situation: Situation<Sheet, State>): boolean;
  fields?(situation: Situation<Sheet, State>): Field[];
  /** One-click forms of it for the stage. */
  shortcuts?(situation: Situation<Sheet, State>): Shortcut[];
  /** Figures that it reads besides the actor, those on the stage and those that its values name. */
  involves?(situation: Situation<Sheet, State>): string[];
  /** It is run again for each amendment and decision, so it depends on nothing but its arguments. */
  run(play: Play<Sheet, State>, values: Values): void;
}

export interface Shortcut {
  panel: "fight" | "chase";
  /** The figure whose row it goes on. Without one it goes on the panel. */
  row?: string;
  /** The action's own, if left out. */
  label?: Phrase;
  values?: Values;
  /** It is kept behind a fold, away from the buttons of every turn. */
  seldom?: boolean;
}

export interface Situation<Sheet = Values, State = unknown> {
  readonly world: World<Sheet, State>;
  readonly stage: Stage;
  readonly settings: Settings;
  /** Whether a GM is asking. */
  readonly gm: boolean;
  /** A `table` action has none, and must not ask. */
  readonly actor: Figure<Sheet, State>;
  /** The figures that whoever is asking knows of. Options are made from these alone. */
  readonly known: Figure<Sheet, State>[];
  figure(id: string): Figure<Sheet, State>;
}

export interface StepSpec {
  /** A word fixed by the rules. The steps of one name are numbered in order: `attack.1`, `attack.2`. */
  name: string;
  /**
   * Takes its number from this step, as `damage.2` does from `attack.2`. Give it to every step that depends on an
   * outcome, or an amendment would hand its dice to another.
   */
  after?: Step;
  /** Its number, for a series in which an amendment could skip an earlier step. */
  number?: number;
  title: Phrase;
  /** An NPC's steps are hidden from players: say their outcome in a line. */
  figure: Figure<unknown> | null;
  modifiers?: Modifier[];
  notes?: Phrase[];
  hidden?: boolean;
}

export interface RollSpec extends StepSpec {
  /** As parsed, and not repeated. A bare number rolls no dice. */
  formula: Formula;
  difficulty?: Difficulty | null;
  purpose?: string;
  /** Corrects a preview's odds where `overrule` may apply. */
  odds?(byTotal: Odds): Odds;
}

export interface DiceSpec extends StepSpec {
  count: number;
  sides: number;
  /** Made once the first dice are down, as by `Play.offer`. */
  offer?: Offer;
}

export type Offer = Pick<Pause, "prompt" | "options" | "default"> & {
  /** The option that a standing order takes without asking. */
  standing?: string | null;
};

/**
 * An action under way. Its world follows the changes made so far, so ask again for a figure after changing it.
 * Figures are named with `nameOf`: a title, step or line that names a hidden one is then kept from players.
 */
export interface Play<Sheet = Values, State = unknown> extends Situation<Sheet, State> {
  /** Where a number typed into this request comes from. */
  readonly typedBy: "gm" | "player";
  /** Whether what has been done so far leaves the consequences waiting for a GM. */
  readonly awaitsVerdict: boolean;
  title(title: Phrase): void;
  /** Refuses the action, unless a GM overrides. Only before the first roll. */
  forbid(breach: Breach | null): void;
  /** Refuses what not even an override could make sense of. Only before the first roll. */
  refuse(breach: Breach): never;
  /** For a player's claim that is not a number. It does nothing when a GM acts. */
  needApproval(): void;
  roll(spec: RollSpec): Step;
  /** The sum of some dice and the modifiers. A later run uses the first of them, and draws only what is missing. */
  dice(spec: DiceSpec): number;
  /** Stops here until the step's roller decides. Then the option is applied, `step` is updated and its id returned. */
  offer(step: Step, offer: Offer): string;
  /** Stops here until this figure's player, or a GM, picks an option. A preview goes on as if with the default. */
  ask(label: string, figure: Figure<unknown>, offer: Offer): string;
  /** Sets the step's `ruling`. */
  overrule(step: Step, outcome: Outcome, note: Phrase): void;
  oppose(steps: readonly Step[]): Opposition;
  /** `figure` is null for the stage. Costs are folded before consequences, whatever the order here. */
  cost(figure: string | null, change: Change): void;
  effect(figure: string | null, change: Change): void;
  say(text: Phrase, audience?: Line["audience"]): void;
  /** A line that a later blow may say again, such as a foe's health. Only the last is kept. */
  sayOnce(text: Phrase): void;
  /** A line with a figure's numbers in it: for all if it is a PC, and for GMs if not. */
  sayNumbers(figure: Figure<unknown>, text: Phrase): void;
}
