import { seesRoll } from "@/lib/policy/sight";
import type { Roll, Transaction } from "@/lib/server/db/client";
import { type NotificationKind, notify } from "@/lib/server/notifications/notify";
import { askForRollVerdict } from "@/lib/server/notifications/verdicts";
import type { SceneTable } from "@/lib/server/scenes/open";

/** Notifies one member about a roll, if they can see it. */
export async function tellOfRoll(
  tx: Transaction,
  table: SceneTable,
  roll: Roll,
  accountId: string | null,
  kind: NotificationKind,
): Promise<void> {
  if (accountId === null || accountId === table.seat.accountId || roll.quiet) return;
  const subject = { type: "roll", id: roll.id } as const;
  await notify(
    tx,
    table,
    kind,
    subject,
    (seat) => seat.role !== null && seat.accountId === accountId && seesRoll(seat, roll),
  );
}

export async function announceRoll(tx: Transaction, table: SceneTable, roll: Roll, concernedId: string): Promise<void> {
  await tellOfRoll(tx, table, roll, roll.deciderId, "decide");
  if (concernedId !== roll.deciderId) await tellOfRoll(tx, table, roll, concernedId, "rolled");
  await askForRollVerdict(tx, table, roll);
}
