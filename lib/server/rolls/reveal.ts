import { type Audience, readAudience, storeAudience, union } from "@/lib/policy/audience";
import type { Seat } from "@/lib/policy/seat";
import { seesCall, seesRoll } from "@/lib/policy/sight";
import type { Person, Viewer } from "@/lib/server/accounts/viewer";
import { openCall } from "@/lib/server/calls/open";
import { asGm } from "@/lib/server/campaigns/table";
import { checkedAudience } from "@/lib/server/characters/recipients";
import { type Call, type Roll, type Transaction, writeCampaign } from "@/lib/server/db/client";
import { appendEntry, type EntrySubject, salted } from "@/lib/server/ledger/append";
import { notify } from "@/lib/server/notifications/notify";
import type { SceneTable } from "@/lib/server/scenes/open";
import { openRoll } from "./open";

type GmTable = SceneTable & { gm: Person };

/** Shows a hidden or private roll to more people. Its entry opens as it was written, which proves it unchanged. */
export async function revealRoll(viewer: Viewer, rollId: string, audience: Audience): Promise<void> {
  const table = await asGm(viewer, openRoll, rollId);
  const added = readAudience(await checkedAudience(table.scene, audience));
  await writeCampaign(table.campaign.id, async (tx) => {
    const before = await tx.roll.findUniqueOrThrow({ where: { id: rollId } });
    const after = await widenRoll(tx, table, before, added);
    await notify(
      tx,
      table,
      "revealed",
      { type: "roll", id: rollId },
      (seat) => seesRoll(seat, after) && !seesRoll(seat, before),
    );
  });
}

/** A call and its answers have one audience, and widen together. */
export async function widenRoll(tx: Transaction, table: GmTable, roll: Roll, added: Audience): Promise<Roll> {
  const audience = storeAudience(roll.hidden ? added : union(readAudience(roll.audience), added));
  if (audience === roll.audience && !roll.hidden) return roll;
  const call = roll.callId ? await tx.call.update({ where: { id: roll.callId }, data: { audience } }) : null;
  await tx.roll.updateMany({ where: call ? { callId: call.id } : { id: roll.id }, data: { audience, hidden: false } });
  await logReveal(tx, table, call ? { callId: call.id } : { rollId: roll.id }, (call ?? roll).entrySeq, "roll");
  return { ...roll, audience, hidden: false };
}

export async function revealRollDifficulty(viewer: Viewer, rollId: string): Promise<void> {
  const table = await asGm(viewer, openRoll, rollId);
  if (table.roll.callId) return revealCallDifficulty(viewer, table.roll.callId);
  await writeCampaign(table.campaign.id, async (tx) => {
    const { count } = await tx.roll.updateMany({
      where: { id: rollId, secretDifficulty: true },
      data: { secretDifficulty: false },
    });
    if (count > 0)
      await announceDifficulty(tx, table, { type: "roll", row: table.roll }, (seat) => seesRoll(seat, table.roll));
  });
}

export async function revealCallDifficulty(viewer: Viewer, callId: string): Promise<void> {
  const table = await asGm(viewer, openCall, callId);
  await writeCampaign(table.campaign.id, async (tx) => {
    const { count } = await tx.call.updateMany({
      where: { id: callId, secretDifficulty: true },
      data: { secretDifficulty: false },
    });
    await tx.roll.updateMany({ where: { callId }, data: { secretDifficulty: false } });
    if (count > 0)
      await announceDifficulty(tx, table, { type: "call", row: table.call }, (seat) => seesCall(seat, table.call));
  });
}

async function announceDifficulty(
  tx: Transaction,
  table: GmTable,
  { type, row }: { type: "roll" | "call"; row: Roll | Call },
  sees: (seat: Seat) => boolean,
): Promise<void> {
  await logReveal(tx, table, type === "roll" ? { rollId: row.id } : { callId: row.id }, row.entrySeq, "difficulty");
  await notify(tx, table, "revealed", { type, id: row.id }, (seat) => seat.role !== "gm" && sees(seat));
}

async function logReveal(
  tx: Transaction,
  { campaign, gm }: GmTable,
  subject: EntrySubject,
  target: number | null,
  what: "roll" | "difficulty",
): Promise<void> {
  // An action that drew no dice has no entry to point at.
  if (target === null) return;
  const record = { kind: "reveal", at: new Date().toISOString(), target, gm: gm.id, what } as const;
  await appendEntry(tx, campaign, subject, record, { names: salted({ gm: gm.name }) });
}
