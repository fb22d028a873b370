import { recordedResults } from "@/lib/ledger/results";
import { conflict, invalid } from "@/lib/refusal";
import type { Person } from "@/lib/server/accounts/viewer";
import { judgeContest } from "@/lib/server/calls/settle";
import type { Campaign, Roll, Transaction } from "@/lib/server/db/client";
import { appendEntry, salted } from "@/lib/server/ledger/append";
import type { RollChange } from "./inputs";
import { type Amendment, readAmendments, readDraw, type RollTerms } from "./stored";

/** The roll's terms after a change, or null when it changes nothing. */
export function changedTerms(roll: Roll, change: RollChange): RollTerms | null {
  const terms = {
    difficulty: change.difficulty === undefined ? roll.difficulty : change.difficulty,
    adjustment: change.modifier ?? roll.adjustment,
    void: change.void ?? roll.void,
  };
  const same = terms.difficulty === roll.difficulty && terms.adjustment === roll.adjustment && terms.void === roll.void;
  return same ? null : terms;
}

/** Judges the same dice anew, in a ledger entry that points at the roll. */
export async function amendRoll(
  tx: Transaction,
  campaign: Campaign,
  gm: Person,
  roll: Roll,
  terms: RollTerms,
  { reason, revision }: Pick<Amendment, "reason" | "revision">,
): Promise<void> {
  if (roll.faceDown) conflict("rollFaceDown");
  const call = roll.callId ? await tx.call.findUnique({ where: { id: roll.callId } }) : null;
  if (call?.opposed && terms.difficulty !== null) invalid("opposedHasNoDifficulty", "difficulty");

  const at = new Date().toISOString();
  const draw = readDraw(roll);
  const secret = roll.secretDifficulty && terms.difficulty !== null ? { difficulty: terms.difficulty } : null;
  const secretDifficulty = secret !== null;
  await appendEntry(
    tx,
    campaign,
    { rollId: roll.id },
    {
      kind: "amendment",
      at,
      roll: roll.entrySeq,
      gm: gm.id,
      ...terms,
      difficulty: secret ? null : terms.difficulty,
      secretDifficulty,
      results: recordedResults(draw, { ...terms, modifier: draw.modifier + terms.adjustment, secretDifficulty }),
    },
    { secret: salted(secret), text: salted({ reason }), names: salted({ gm: gm.name }) },
  );
  const amendments: Amendment[] = [...readAmendments(roll), { ...terms, gmId: gm.id, at, reason, revision }];
  await tx.roll.update({
    where: { id: roll.id },
    data: { ...terms, pending: false, amended: true, amendments: JSON.stringify(amendments) },
  });
  if (call?.opposed) await judgeContest(tx, campaign, call);
}
