import { isSignedBy } from "@/lib/ledger/head";
import type { Problem } from "@/lib/ledger/report";
import { entryReader } from "@/lib/ledger/verify";
import { IMPORTING } from "@/lib/server/archive/discard";
import type { Campaign, Reader } from "@/lib/server/db/client";
import { signedHead } from "@/lib/server/ledger/head";
import { ledgerRows } from "@/lib/server/ledger/rows";
import { translatorFor } from "@/messages";

/** An import that was under way has no keys yet, and the server will clear it away. */
export function wholeCampaigns(reader: Reader): Promise<Campaign[]> {
  return reader.campaign.findMany({ where: { state: { not: IMPORTING } }, orderBy: { createdAt: "asc" } });
}

/** A sentence for each ledger that does not verify. */
export async function ledgerFaults(reader: Reader): Promise<string[]> {
  const t = translatorFor("en");
  const faults = [];
  for (const campaign of await wholeCampaigns(reader)) {
    const problem = await firstProblem(reader, campaign);
    if (!problem) continue;
    const cause = t(`verify.problems.${problem.code}`, { entry: String(problem.entry) });
    faults.push(`The ledger of ${JSON.stringify(campaign.title)} does not verify. ${cause}`);
  }
  return faults;
}

async function firstProblem(reader: Reader, campaign: Campaign): Promise<Problem | undefined> {
  const { history, read } = entryReader(campaign.ledgerId);
  let size = 0;
  for await (const { seq, hash, entry } of ledgerRows(reader, campaign.id)) {
    const json = parsed(entry);
    read(json);
    if (history.report.problems.length > 0) return history.report.problems[0];
    if (json?.hash !== hash || seq !== size++) return { code: "hash", entry: seq };
  }

  // The head is signed anew each time, so a missing end shows only in what points at it.
  const beyond = { where: { scene: { campaignId: campaign.id }, entrySeq: { gte: size } }, select: { entrySeq: true } };
  const lost = (await reader.roll.findFirst(beyond)) ?? (await reader.call.findFirst(beyond));
  if (lost) return { code: "shortened", entry: lost.entrySeq };
  const head = await signedHead(reader, campaign).catch(() => null);
  return head && history.keys && isSignedBy(history.keys.signing, head)
    ? undefined
    : { code: "signature", entry: null };
}

function parsed(entry: string): { hash?: unknown } | null {
  try {
    return JSON.parse(entry);
  } catch {
    return null;
  }
}
