import { FORMER_MEMBER } from "@/lib/former-member";
import { disclose } from "@/lib/ledger/entry";
import { type Entry, PART_NAMES } from "@/lib/ledger/format";
import type { LedgerRecord } from "@/lib/ledger/records";
import type { Transaction } from "@/lib/server/db/client";
import { BATCH } from "@/lib/server/downloads/batches";
import type { Replay } from "@/lib/server/game/steps";
import { ledgerRows } from "@/lib/server/ledger/rows";

/**
 * Drops the names, and with `reasons` the words of their own formula rolls, from the entries that an account made.
 * A part goes with its salt and leaves its commitment, so no hash changes and nothing can be guessed back.
 */
export async function eraseFromLedger(
  tx: Transaction,
  campaignId: string,
  accountId: string,
  reasons: boolean,
): Promise<void> {
  const ids = await ledgerIdsOf(tx, campaignId, accountId);
  const made = ids.map((id) => ({ entry: { contains: JSON.stringify(id) } }));
  for await (const { seq, entry: stored } of ledgerRows(tx, campaignId, { OR: made })) {
    const entry = JSON.parse(stored) as Entry;
    if (!ids.includes(makerOf(entry))) continue;
    const wordless = reasons && isOwnFormula(entry.parts.record?.value);
    const kept = PART_NAMES.filter((name) => name !== "names" && !(wordless && name === "text"));
    const data = { entry: JSON.stringify(disclose(entry, kept)) };
    await tx.ledgerEntry.updateMany({ where: { campaignId, seq }, data });
  }
  const own = { campaignId, rollerId: accountId };
  if (reasons) await tx.roll.updateMany({ where: { ...own, action: null, callId: null }, data: { reason: "" } });
  await renameInReplays(tx, own);
}

/** Their own id, and any that they had on the site that the campaign was imported from. */
async function ledgerIdsOf(tx: Transaction, campaignId: string, accountId: string): Promise<string[]> {
  const select = { entrySeq: true };
  const rolls = await tx.roll.findMany({ where: { campaignId, rollerId: accountId }, select });
  const calls = await tx.call.findMany({ where: { scene: { campaignId }, gmId: accountId }, select });
  const seqs = [...rolls, ...calls].flatMap(({ entrySeq }) => entrySeq ?? []);
  const ids = new Set([accountId]);
  for (let from = 0; from < seqs.length; from += BATCH) {
    const rows = await tx.ledgerEntry.findMany({ where: { campaignId, seq: { in: seqs.slice(from, from + BATCH) } } });
    for (const { entry } of rows) ids.add(makerOf(JSON.parse(entry) as Entry) || accountId);
  }
  return [...ids];
}

function makerOf({ parts }: Entry): string {
  const record = parts.record?.value;
  if (!record || record.kind === "keys" || record.kind === "contest") return "";
  if (record.kind === "roll") return record.roller;
  return record.kind === "decision" ? record.by : record.gm;
}

// An answer repeats its call's words, and an action's are needed to log any step that an amendment adds.
function isOwnFormula(record: LedgerRecord | undefined): boolean {
  return record?.kind === "roll" && record.call === null && record.request.action.kind === "formula";
}

/** An amended action logs its new steps under the name that its replay holds. */
async function renameInReplays(tx: Transaction, roll: { campaignId: string; rollerId: string }): Promise<void> {
  for (const { rollId } of await tx.replay.findMany({ where: { roll }, select: { rollId: true } })) {
    const replay = JSON.parse((await tx.replay.findUniqueOrThrow({ where: { rollId } })).state) as Replay;
    const state = JSON.stringify({ ...replay, ledger: { ...replay.ledger, rollerName: FORMER_MEMBER } });
    await tx.replay.updateMany({ where: { rollId }, data: { state } });
  }
}
