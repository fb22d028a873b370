import { Refusal, type RefusalKind } from "@/lib/refusal";
import { common, type Phrase } from "../phrase";

/** A rule that an action would break. */
export interface Breach {
  /** Such as "R19". Null where the table's manners forbid it, and not the game. */
  rule: string | null;
  text: Phrase;
}

/** The rules' own refusal, worded by its breach and not by an `errors` message. */
export class RuleRefusal extends Refusal {
  constructor(
    /** The game that is being played, whose page has the rule. */
    readonly system: string,
    readonly breach: Breach,
    /** Whether a GM's override would let the action through. */
    readonly overridable: boolean,
    kind: RefusalKind = "conflict",
  ) {
    super(kind, "ruleBroken", { rule: breach.rule ?? "" });
  }
}

export function breachPhrase({ rule, text }: Breach): Phrase {
  return rule === null ? text : common("breach", { rule, text });
}
