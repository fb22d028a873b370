import type { Formula } from "@/lib/dice/formula";
import type { Rolled } from "@/lib/dice/result";
import type { Result } from "@/lib/ledger/records";
import { recordedResults } from "@/lib/ledger/results";
import type { Seat } from "@/lib/policy/seat";
import { seesDifficulty } from "@/lib/policy/sight";
import type { Outcome } from "@/lib/rules/contract";
import type { Rules } from "@/lib/rules/resolve";
import { type AudienceView, loadNames, type Mentions, type Names } from "@/lib/server/campaigns/names";
import type { Roll } from "@/lib/server/db/client";
import { readAmendments, readDraw, type RollTerms } from "./stored";

/** A roll's terms at some moment, and what its dice came to under them. */
export interface RollStanding extends RollTerms {
  /** One for each repeat; none while the roll is face down. */
  results: Result[];
}

export interface AmendmentView {
  gmName: string;
  at: Date;
  reason: string;
  before: RollStanding;
  after: RollStanding;
}

export interface RollView extends RollStanding {
  id: string;
  sceneId: string;
  reason: string;
  /** The character's, or else the roller's. */
  name: string;
  rollerName: string;
  /** A GM rolled it for a player. */
  onBehalf: boolean;
  rules: Rules;
  formula: Formula;
  modifier: number;
  /** Null while the roll is face down. */
  rolled: Rolled | null;
  /** Then `difficulty` is null for all but the GMs. */
  secretDifficulty: boolean;
  status: "stands" | "pending" | "approved" | "amended" | "void";
  called: boolean;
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
  if (rolls.length === 0) return [];
  const names = await loadNames(rolls.map(rollMentions));
  return rolls.map((roll) => rollView(seat, roll, names));
}

/** For a roll that the seat can see. It says nothing of the roll's post, which the seat may not. */
export function rollView(seat: Seat, roll: Roll, names: Names): RollView {
  const draw = readDraw(roll);
  const secret = !seesDifficulty(seat, roll);
  const standing = (terms: RollTerms): RollStanding => ({
    difficulty: secret ? null : terms.difficulty,
    adjustment: terms.adjustment,
    void: terms.void,
    results: roll.faceDown
      ? []
      : recordedResults(draw, { ...terms, modifier: draw.modifier + terms.adjustment, secretDifficulty: secret }),
  });
  const original = { difficulty: draw.difficulty, adjustment: 0, void: false };
  const amendments = readAmendments(roll);
  return {
    id: roll.id,
    sceneId: roll.sceneId,
    reason: roll.reason,
    name: roll.characterId ? names.character(roll.characterId).name : names.account(roll.rollerId),
    rollerName: names.account(roll.rollerId),
    onBehalf: roll.rollerId !== roll.ownerId,
    rules: draw.rules,
    formula: draw.formula,
    modifier: draw.modifier,
    rolled: roll.faceDown ? null : draw.rolled,
    ...withContest(standing(roll), roll.contestOutcome as Outcome | null),
    secretDifficulty: roll.secretDifficulty,
    status: statusOf(roll),
    called: roll.callId !== null,
    hidden: roll.hidden,
    audience: names.audience(roll.audience),
    amendments: amendments.map((amendment, index) => ({
      gmName: names.account(amendment.gmId),
      at: new Date(amendment.at),
      reason: amendment.reason,
      before: standing(amendments[index - 1] ?? original),
      after: standing(amendment),
    })),
    createdAt: roll.createdAt,
  };
}

function withContest(standing: RollStanding, outcome: Outcome | null): RollStanding {
  const [first, ...others] = standing.results;
  return first && outcome ? { ...standing, results: [{ ...first, outcome }, ...others] } : standing;
}

function statusOf(roll: Roll): RollView["status"] {
  if (roll.void) return "void";
  if (roll.amended) return "amended";
  if (roll.pending) return "pending";
  return roll.selfNarrated ? "approved" : "stands";
}
