import type { Formula } from "@/lib/dice/formula";
import type { Rolled } from "@/lib/dice/result";
import type { ActionResult, Memory, Modifier, Pause, Step } from "@/lib/rules/game/result";
import type { GameEvent } from "@/lib/rules/game/world";
import type { Phrase } from "@/lib/rules/phrase";
import type { Rules } from "@/lib/rules/resolve";

/** A typed or called roll, as it was drawn. */
export interface FormulaDraw {
  rules: Rules;
  /** As the rules prepared it, with its labels. */
  formula: Formula;
  modifiers: Modifier[];
  /** What the character's state did to it. */
  notes: Phrase[];
  /** Before any amendment. */
  difficulty: number | null;
  rolled: Rolled;
  purpose?: string;
  pause: Pause | null;
  /** Bought at the pause. */
  bonus: Modifier | null;
}

/** An action, as its latest run resolved it. */
export interface ActionDraw {
  rules: Rules;
  result: ActionResult;
  amendments: Memory["amendments"];
  /** Each step's entry in the ledger, by its label. */
  entries: Record<string, number>;
}

export type Draw = FormulaDraw | ActionDraw;

export interface Events {
  costs: GameEvent[];
  consequences: GameEvent[];
}

/** What a GM can change. For an action, the first two are those of one step. */
export interface RollTerms {
  difficulty: number | null;
  adjustment: number;
  void: boolean;
}

export interface Amendment extends RollTerms {
  gmId: string;
  at: string;
  /** Empty when it was given for a post that fewer people see than the roll. */
  reason: string;
  /** The revision of the roll's post that it is part of. */
  revision: number | null;
  /** For an action: the step that was changed. */
  step?: { before: Step; after: Step; adjustmentBefore: number };
}

export function readDraw(roll: { draw: string }): Draw {
  return JSON.parse(roll.draw) as Draw;
}

export function isAction(draw: Draw): draw is ActionDraw {
  return "result" in draw;
}

export function readAmendments(roll: { amendments: string }): Amendment[] {
  return JSON.parse(roll.amendments) as Amendment[];
}

export function readEvents({ events }: { events: string | null }): Events {
  return events ? (JSON.parse(events) as Events) : { costs: [], consequences: [] };
}

export function storeEvents({ costs, consequences }: Events): { events: string | null; staged: boolean } {
  const all = [...costs, ...consequences];
  return {
    events: all.length > 0 ? JSON.stringify({ costs, consequences }) : null,
    staged: all.some(({ figure }) => figure === null),
  };
}

/** All but the GM's adjustment. */
export function modifiersOf({ modifiers, bonus }: FormulaDraw): Modifier[] {
  return bonus ? [...modifiers, bonus] : modifiers;
}
