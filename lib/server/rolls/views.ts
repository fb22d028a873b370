import type { Formula } from "@/lib/dice/formula";
import type { Rolled } from "@/lib/dice/result";
import type { Result } from "@/lib/ledger/records";
import type { Seat } from "@/lib/policy/seat";
import type { PauseView, ResultView } from "@/lib/rules/game/project";
import type { Memory, Modifier } from "@/lib/rules/game/result";
import type { Phrase } from "@/lib/rules/phrase";
import type { Rules } from "@/lib/rules/resolve";
import { type AudienceView, loadNames, type Mentions, type Names } from "@/lib/server/campaigns/names";
import type { Roll } from "@/lib/server/db/client";
import { actionDice } from "./action-view";
import { formulaDice } from "./formula-view";
import { isAction, readAmendments, readDraw, type RollTerms } from "./stored";

/** The ledger counts a tie as a failure for those who tied. Readers are told which it was. */
export type ShownResult = Result & { tie?: boolean };

/** A roll's terms at some moment, and what its dice came to under them. */
export interface RollStanding extends RollTerms {
  /** One for each repeat; none while the dice cannot be seen. */
  results: ShownResult[];
}

export interface Change {
  before: RollStanding;
  after: RollStanding;
}

export interface AmendmentView extends Change {
  gmName: string;
  at: Date;
  reason: string;
}

/** For an action, the dice and the standing are those of its main step. */
export interface DiceView extends RollStanding {
  /** Null for an action with no step in sight. */
  formula: Formula | null;
  /** Null then too, and while the roll is face down. */
  rolled: Rolled | null;
  /** All but the GM's adjustment. */
  modifiers: Modifier[];
  notes: Phrase[];
  pause: PauseView | null;
  action: (ResultView & { id: string; amendments: Memory["amendments"] }) | null;
}

export interface RollView extends DiceView {
  id: string;
  sceneId: string;
  reason: string;
  /** The character's, or else the roller's. */
  name: string;
  rollerName: string;
  /** A GM rolled it for a player. */
  onBehalf: boolean;
  rules: Rules;
  faceDown: boolean;
  /** Then `difficulty` is null for all but the GMs. */
  secretDifficulty: boolean;
  status: "stands" | "pending" | "approved" | "amended" | "void";
  /** It has consequences, which wait for the verdict. */
  withheld: boolean;
  hidden: boolean;
  audience: AudienceView;
  amendments: AmendmentView[];
  createdAt: Date;
}

export function rollMentions(roll: Roll): Mentions {
  return {
    accountIds: [roll.rollerId, ...readAmendments(roll).map(({ gmId }) => gmId)],
    characterIds: [roll.characterId],
    audiences: [roll.audience],
  };
}

export async function viewRolls(seat: Seat, rolls: Roll[]): Promise<RollView[]> {
  const names = await loadNames(rolls.map(rollMentions));
  return rolls.map((roll) => rollView(seat, roll, names));
}

/** For a roll that the seat can see. It says nothing of the roll's post, which the seat may not. */
export function rollView(seat: Seat, roll: Roll, names: Names): RollView {
  const draw = readDraw(roll);
  const { changes, ...dice } = isAction(draw) ? actionDice(seat, roll, draw) : formulaDice(seat, roll, draw);
  // An action's title names its actor, unless the actor is a secret.
  const characterId = isAction(draw) ? null : roll.characterId;
  return {
    id: roll.id,
    sceneId: roll.sceneId,
    reason: roll.reason,
    name: characterId ? names.character(characterId).name : names.account(roll.rollerId),
    rollerName: names.account(roll.rollerId),
    onBehalf: roll.rollerId !== roll.ownerId,
    rules: draw.rules,
    faceDown: roll.faceDown,
    secretDifficulty: roll.secretDifficulty,
    status: statusOf(roll),
    withheld: roll.pending && isAction(draw) && draw.result.consequences.length > 0,
    hidden: roll.hidden,
    audience: names.audience(roll.audience),
    amendments: readAmendments(roll).flatMap(({ gmId, at, reason }, index) => {
      const change = changes[index];
      return change ? [{ ...change, gmName: names.account(gmId), at: new Date(at), reason }] : [];
    }),
    createdAt: roll.createdAt,
    ...dice,
  };
}

function statusOf(roll: Roll): RollView["status"] {
  if (roll.void) return "void";
  if (roll.amended) return "amended";
  if (roll.pending) return "pending";
  return roll.selfNarrated ? "approved" : "stands";
}
