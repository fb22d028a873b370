import { disclose } from "@/lib/ledger/entry";
import { ledgerFile } from "@/lib/ledger/file";
import { type Entry, type LedgerFile, PART_NAMES, type PartName } from "@/lib/ledger/format";
import { isGm } from "@/lib/policy/seat";
import { seesDifficulty } from "@/lib/policy/sight";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { openCampaign, type Table } from "@/lib/server/campaigns/table";
import { db } from "@/lib/server/db/client";
import { visibleCalls, visibleRolls, visibleScenes } from "@/lib/server/db/visible";
import { openRoll } from "@/lib/server/rolls/open";
import { signedHead } from "./head";
import { ledgerRows } from "./rows";

const WITHOUT_SECRET = PART_NAMES.filter((name) => name !== "secret");

/** Every entry, each opened as far as the viewer may see. With `rollId`, only as far as checking that roll needs. */
export async function exportLedger(viewer: Viewer, campaignId: string, rollId?: string): Promise<LedgerFile> {
  const table = await openCampaign(viewer, campaignId);
  const { campaign } = table;
  const head = await signedHead(db(), campaign);
  const open = await openParts(table, rollId ? (await openRoll(viewer, rollId)).roll : null);
  const entries: Entry[] = [];
  for await (const row of ledgerRows(db(), campaignId, { seq: { lt: head.size } })) {
    const subject = row.rollId ?? row.callId;
    const parts = subject ? (open.get(subject) ?? []) : PART_NAMES;
    entries.push(disclose(JSON.parse(row.entry) as Entry, row.hidden && !isGm(table.seat) ? [] : parts));
  }
  return ledgerFile(campaign.ledgerId, entries, head);
}

async function openParts(
  { campaign, seat }: Table,
  only: { id: string; callId: string | null } | null,
): Promise<Map<string, readonly PartName[]>> {
  const scene = { campaignId: campaign.id, ...visibleScenes(seat) };
  const select = { id: true, secretDifficulty: true };
  const wantedRolls = only ? (only.callId ? { callId: only.callId } : { id: only.id }) : {};
  const wantedCalls = only ? { id: { in: only.callId ? [only.callId] : [] } } : {};
  const rolls = await db().roll.findMany({
    where: { campaignId: campaign.id, scene, faceDown: false, ...visibleRolls(seat), ...wantedRolls },
    select,
  });
  const calls = await db().call.findMany({ where: { scene, ...visibleCalls(seat), ...wantedCalls }, select });
  return new Map([...rolls, ...calls].map((one) => [one.id, seesDifficulty(seat, one) ? PART_NAMES : WITHOUT_SECRET]));
}
