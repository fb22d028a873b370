import type { ActionResult, Memory, Step } from "@/lib/rules/game/result";
import { runAction } from "@/lib/rules/game/run";
import type { Roll, Transaction } from "@/lib/server/db/client";
import { diceOf } from "@/lib/server/ledger/dice";
import { type Cause, restate } from "@/lib/server/ledger/restate";
import { askForRollVerdict } from "@/lib/server/notifications/verdicts";
import { type ActionDraw, readDraw } from "@/lib/server/rolls/stored";
import { tellOfRoll } from "@/lib/server/rolls/tell";
import type { SceneTable } from "@/lib/server/scenes/open";
import { actionColumns, hasSecretDifficulty } from "./columns";
import { logStep, type Replay } from "./steps";

type Change = Partial<Pick<Memory, "amendments" | "decisions">> & { void?: boolean };

/** Runs an action again in the world that it first met, on the same dice, and logs whatever came out differently. */
export async function rerunAction(
  tx: Transaction,
  table: SceneTable,
  roll: Roll,
  change: Change,
  cause: Cause,
): Promise<ActionResult> {
  const where = { rollId: roll.id };
  const before = readDraw(roll) as ActionDraw;
  const stored = JSON.parse((await tx.replay.findUniqueOrThrow({ where })).state) as Replay;
  const replay = { ...stored, decisions: { ...stored.decisions, ...change.decisions } };
  const { amendments = before.amendments, void: voided = roll.void } = change;

  const dice = await diceOf(tx, table.campaign, replay.ledger.request);
  const memory = { steps: before.result.steps, amendments, decisions: replay.decisions };
  const result = runAction(replay.snapshot, replay.request, memory, (label, formula) => dice(label, formula).rolled);

  const entries = { ...before.entries };
  const fresh = result.steps.filter(({ label }) => !(label in entries));
  for (const step of result.steps) {
    const entrySeq = entries[step.label] ?? (await logStep(tx, table, roll.id, replay, step, dice));
    entries[step.label] = entrySeq;
    const earlier = before.result.steps.find(({ label }) => label === step.label);
    if (earlier ? sameTerms(earlier, step) && voided === roll.void : !voided) continue;
    const state = {
      modifier: step.modifier,
      difficulty: step.difficulty?.value ?? null,
      secret: step.difficulty?.secret ?? false,
      void: voided,
    };
    await restate(tx, table.campaign, { rollId: roll.id, entrySeq, hidden: step.hidden }, state, cause);
  }

  const columns = await actionColumns(tx, table, { ...before, result, amendments, entries });
  const updated = await tx.roll.update({
    where: { id: roll.id },
    data: {
      ...columns,
      void: voided,
      ...(voided && { deciderId: null }),
      ...(hasSecretDifficulty({ steps: fresh }) && { secretDifficulty: true }),
      // A player's own number may first come into play after a pause.
      ...(result.needsApproval && !roll.selfNarrated && { selfNarrated: true, pending: true }),
    },
  });
  await tx.replay.update({ where, data: { state: JSON.stringify(replay) } });
  await tellOfRoll(tx, table, updated, updated.deciderId, "decide");
  if (!roll.pending && cause.kind !== "amendment") await askForRollVerdict(tx, table, updated);
  // Whoever was kept waiting by another's choice can now narrate.
  if (roll.deciderId !== null && roll.deciderId !== roll.ownerId && updated.deciderId === null)
    await tellOfRoll(tx, table, updated, roll.ownerId, "completed");
  return result;
}

function sameTerms(one: Step, other: Step): boolean {
  return (
    one.modifier === other.modifier && one.difficulty?.value === other.difficulty?.value && one.open === other.open
  );
}
