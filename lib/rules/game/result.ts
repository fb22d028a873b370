// What goes into an action and what comes out. All of it is plain JSON, and holds secrets until it is projected.
import type { Formula } from "@/lib/dice/formula";
import type { Rolled } from "@/lib/dice/result";
import type { Outcome } from "../contract";
import type { Phrase } from "../phrase";
import type { Breach } from "./breach";
import type { GameEvent, Viewpoint } from "./world";

export interface ActionRequest {
  action: string;
  /** Null for the GM's actions on the whole table. */
  actor: string | null;
  /** For the action's fields, as `readValues` takes them. */
  values: unknown;
  by: Viewpoint;
  /** A GM's reason for letting the action through whatever rules it breaks. */
  override?: string | null;
}

/** Where a number came from. One that came from a player needs a GM's approval. */
export type Source = "sheet" | "rule" | "gm" | "player";

export interface Modifier {
  label: Phrase;
  value: number;
  source: Source;
}

export interface Difficulty {
  value: number;
  name: Phrase | null;
  secret: boolean;
  source: Source;
}

/** One draw of the dice, and one entry of the ledger. */
export interface Step {
  /** Such as `attack.1`. The dice depend on it. */
  label: string;
  title: Phrase;
  /** Whose roll it is. */
  figure: string | null;
  /** As prepared, and free of text. */
  formula: Formula;
  rolled: Rolled;
  /** As in `Attempt`. */
  purpose?: string;
  /** Those added by a decision or an amendment included. */
  modifiers: Modifier[];
  /** Their sum. */
  modifier: number;
  difficulty: Difficulty | null;
  /** This and the next two are exactly what `judgeRoll` makes of the above. */
  total: number;
  outcome: Outcome | null;
  levels: number;
  /** What counts in place of `outcome`, where a rule looks beyond the total. */
  ruling: Outcome | null;
  notes: Phrase[];
  /** For GMs only: a sealed entry. */
  hidden: boolean;
  /** Its roller has yet to decide something, so the outcome is not final. */
  open: boolean;
  /** Drawn before an amendment that left no use for it. */
  unused: boolean;
}

export interface Line {
  text: Phrase;
  /** GMs read every line. A figure stands for its player. */
  audience: "all" | "gm" | { figure: string };
}

export interface PauseOption {
  id: string;
  label: Phrase;
  /** Added to the step. */
  modifier?: Modifier;
  costs?: GameEvent[];
}

export interface Pause {
  /** The label of the step that it follows or, for a question that follows no dice, one of its own. */
  step: string;
  /** Whose player decides. For an NPC, a GM does. */
  figure: string | null;
  prompt: Phrase;
  options: PauseOption[];
  /** The option taken when the player posts or a GM closes the roll. */
  default: string;
}

export interface ActionResult {
  title: Phrase;
  /** The title names a hidden figure. */
  titleHidden: boolean;
  actor: string | null;
  /** Then whatever the rules say of its numbers is a secret. */
  npcActor: boolean;
  steps: Step[];
  lines: Line[];
  /** Taken at once, and refunded only by a void. */
  costs: GameEvent[];
  /** Folded after the costs. With `needsApproval`, they wait for the verdict. */
  consequences: GameEvent[];
  needsApproval: boolean;
  pause: Pause | null;
  override: { reason: string; breaches: Breach[] } | null;
  /** The figures whose state it read. */
  reliedOn: string[];
  /** A click on the tracker, which is worth a card only for what it rolls. */
  bookkeeping: boolean;
  /** It needs no card in the thread, for anyone. */
  quiet: boolean;
}

export interface Amendment {
  difficulty?: number;
  /** Added to the step's total. */
  adjustment?: number;
}

/** What an action remembers between runs. Amendments and decisions go by step label. */
export interface Memory {
  /** The `steps` of the latest result. */
  steps: Step[];
  amendments: Record<string, Amendment>;
  decisions: Record<string, string>;
}

export const NO_MEMORY: Memory = { steps: [], amendments: {}, decisions: {} };

/** Rolls a prepared formula. It is called at most once for a label, over all the runs of an action. */
export type Draw = (label: string, formula: Formula) => Rolled;
