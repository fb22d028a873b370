import { conflict, invalid } from "@/lib/refusal";
import type { Step } from "@/lib/rules/game/result";
import { mainStep } from "@/lib/rules/game/steps";
import type { Person } from "@/lib/server/accounts/viewer";
import type { Roll, Transaction } from "@/lib/server/db/client";
import { rerunAction } from "@/lib/server/game/rerun";
import type { SceneTable } from "@/lib/server/scenes/open";
import type { RollChange } from "./inputs";
import { restateFormula } from "./restate-formula";
import { type ActionDraw, type Amendment, isAction, readAmendments, readDraw, type RollTerms } from "./stored";

export interface ChangedTerms extends RollTerms {
  /** Of an action: the step that the numbers are for, if they changed. */
  step: Step | null;
}

/** The roll's terms after a change, or null when it changes nothing. */
export function changedTerms(roll: Roll, change: RollChange): ChangedTerms | null {
  const draw = readDraw(roll);
  const step = isAction(draw) ? chosenStep(draw, change.step) : null;
  const current = isAction(draw)
    ? {
        difficulty: step?.difficulty?.value ?? null,
        adjustment: (step && draw.amendments[step.label]?.adjustment) ?? 0,
      }
    : roll;
  const difficulty = change.difficulty === undefined ? current.difficulty : change.difficulty;
  const adjustment = change.modifier ?? current.adjustment;
  const renumbered = difficulty !== current.difficulty || adjustment !== current.adjustment;
  if (isAction(draw) && renumbered && !step) invalid("noDiceToAmend", "modifier");
  if (isAction(draw) && (difficulty === null) !== (current.difficulty === null))
    invalid("stepKeepsItsKind", "difficulty");
  const voided = change.void ?? roll.void;
  return renumbered || voided !== roll.void
    ? { difficulty, adjustment, void: voided, step: renumbered ? step : null }
    : null;
}

function chosenStep({ result }: ActionDraw, label: string | undefined): Step | null {
  if (!label) return mainStep(result.steps) ?? null;
  return result.steps.find((step) => step.label === label && !step.unused) ?? invalid("missing", "step");
}

/** Judges the same dice anew, in ledger entries that point at the roll's. */
export async function amendRoll(
  tx: Transaction,
  table: SceneTable,
  gm: Person,
  roll: Roll,
  { step, ...terms }: ChangedTerms,
  { reason, revision }: Pick<Amendment, "reason" | "revision">,
): Promise<void> {
  if (roll.faceDown) conflict("rollFaceDown");
  if (roll.deciderId !== null) conflict("rollOpen");
  const call = roll.callId ? await tx.call.findUnique({ where: { id: roll.callId } }) : null;
  if (call?.opposed && terms.difficulty !== null) invalid("opposedHasNoDifficulty", "difficulty");

  const draw = readDraw(roll);
  const cause = { kind: "amendment", by: gm, reason } as const;
  const amendment: Amendment = { ...terms, gmId: gm.id, at: new Date().toISOString(), reason, revision };
  const verdict = { pending: false, amended: true };
  if (isAction(draw)) {
    const change = { adjustment: terms.adjustment, ...(terms.difficulty !== null && { difficulty: terms.difficulty }) };
    const amendments = { ...draw.amendments, ...(step && { [step.label]: change }) };
    const { steps } = await rerunAction(tx, table, roll, { amendments, void: terms.void }, cause);
    const after = steps.find(({ label }) => label === step?.label);
    if (step && after)
      amendment.step = { before: step, after, adjustmentBefore: draw.amendments[step.label]?.adjustment ?? 0 };
  } else {
    await restateFormula(tx, table, await tx.roll.update({ where: { id: roll.id }, data: terms }), draw, cause);
  }
  await tx.roll.update({
    where: { id: roll.id },
    data: { ...verdict, amendments: JSON.stringify([...readAmendments(roll), amendment]) },
  });
}
