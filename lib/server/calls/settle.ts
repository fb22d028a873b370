import type { RollRecord } from "@/lib/ledger/records";
import { contestOutcome, sharesTie, tiedSides } from "@/lib/ledger/results";
import type { Call, Transaction } from "@/lib/server/db/client";
import { appendEntry, readParts } from "@/lib/server/ledger/append";
import { isAction, readDraw } from "@/lib/server/rolls/stored";
import type { SceneTable } from "@/lib/server/scenes/open";
import { readSides } from "./open";
import { type Answer, rollTieAgain } from "./tie";

export async function closeIfAnswered(tx: Transaction, table: SceneTable, call: Call): Promise<void> {
  if ((await tx.roll.count({ where: { callId: call.id } })) === readSides(call).length)
    await finishCall(tx, table, call);
}

export async function finishCall(tx: Transaction, table: SceneTable, call: Call): Promise<void> {
  await tx.call.update({ where: { id: call.id }, data: { closed: true } });
  await tx.roll.updateMany({ where: { callId: call.id }, data: { faceDown: false } });
  if (call.opposed) await judgeContest(tx, table, call);
}

/** Compares the answers that are not void, as they stand, and logs who won. */
export async function judgeContest(tx: Transaction, table: SceneTable, call: Call): Promise<void> {
  const { campaign } = table;
  const rolls = await tx.roll.findMany({ where: { callId: call.id, void: false }, orderBy: { order: "asc" } });
  const standing: Answer[] = [];
  for (const row of rolls) {
    const draw = readDraw(row);
    if (row.entrySeq === null || isAction(draw)) throw new Error("A call is answered with a formula");
    const roll = (await readParts(tx, campaign.id, row.entrySeq)).record.value as RollRecord;
    standing.push({ row, draw, entry: row.entrySeq, roll, adjustment: row.adjustment + (draw.bonus?.value ?? 0) });
  }
  const { outcomes, tie } = contestOutcome(standing);
  const sides = standing.map(({ entry }, index) => ({ roll: entry, outcome: outcomes[index] ?? null }));

  await appendEntry(
    tx,
    campaign,
    { callId: call.id },
    { kind: "contest", at: new Date().toISOString(), call: call.entrySeq, sides, tie },
  );
  await tx.call.update({ where: { id: call.id }, data: { tie } });
  await tx.roll.updateMany({ where: { callId: call.id }, data: { contestOutcome: null } });
  for (const [index, { roll, outcome }] of sides.entries()) {
    const data = { contestOutcome: tie && sharesTie(standing, index) ? "tie" : outcome };
    await tx.roll.updateMany({ where: { callId: call.id, entrySeq: roll }, data });
  }

  // A bonus that someone may still buy could break the tie.
  if (rolls.some(({ deciderId }) => deciderId !== null)) return;
  const repeat = await rollTieAgain(tx, table, call, tiedSides(standing));
  if (repeat) await judgeContest(tx, table, repeat);
}
