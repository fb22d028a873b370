import type { Formula } from "@/lib/dice/formula";
import type { Rolled } from "@/lib/dice/result";
import type { Rules } from "@/lib/rules/resolve";

/** What never changes about a roll. */
export interface Draw {
  rules: Rules;
  /** As the rules prepared it, with its labels. */
  formula: Formula;
  modifier: number;
  /** Before any amendment. */
  difficulty: number | null;
  rolled: Rolled;
}

/** What a GM can change. */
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
}

export function readDraw(roll: { draw: string }): Draw {
  return JSON.parse(roll.draw) as Draw;
}

export function readAmendments(roll: { amendments: string }): Amendment[] {
  return JSON.parse(roll.amendments) as Amendment[];
}
