import { sumOfModifiers } from "@/lib/rules/game/steps";
import { judgeContest } from "@/lib/server/calls/settle";
import type { Roll, Transaction } from "@/lib/server/db/client";
import { type Cause, restate } from "@/lib/server/ledger/restate";
import type { SceneTable } from "@/lib/server/scenes/open";
import { type FormulaDraw, modifiersOf } from "./stored";

/** Logs a typed or called roll as its row now has it, and judges its contest again if it is in one. */
export async function restateFormula(
  tx: Transaction,
  table: SceneTable,
  roll: Roll,
  draw: FormulaDraw,
  cause: Cause,
): Promise<void> {
  const { id: rollId, entrySeq, difficulty, secretDifficulty: secret } = roll;
  if (entrySeq === null) throw new Error("A formula is always in the ledger");
  const modifier = sumOfModifiers(modifiersOf(draw)) + roll.adjustment;
  await restate(
    tx,
    table.campaign,
    { rollId, entrySeq, hidden: false },
    { modifier, difficulty, secret, void: roll.void },
    cause,
  );
  const call = roll.callId ? await tx.call.findUnique({ where: { id: roll.callId } }) : null;
  if (call?.opposed && call.closed) await judgeContest(tx, table, call);
}
