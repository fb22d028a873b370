import { isSignedBy } from "@/lib/ledger/head";
import type { Problem } from "@/lib/ledger/report";
import { entryReader } from "@/lib/ledger/verify";
import { IMPORTING } from "@/lib/server/archive/discard";
import type { Campaign, Reader } from "@/lib/server/db/client";
import { signedHead } from "@/lib/server/ledger/head";
import { takingTurns } from "@/lib/server/site/taking-turns";
import { translatorFor } from "@/messages";

const BATCH = 200;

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
  const own = { campaignId: campaign.id };
  const { history, read } = entryReader(campaign.ledgerId);
  const stepAside = takingTurns();
  let size = 0;
  for (let more = true; more;) {
    const where = { ...own, seq: { gte: size } };
    const rows = await reader.ledgerEntry.findMany({ where, orderBy: { seq: "asc" }, take: BATCH });
    for (const { seq, hash, entry } of rows) {
      const json = parsed(entry);
      read(json);
      if (history.report.problems.length > 0) return history.report.problems[0];
      if (json?.hash !== hash || seq !== size++) return { code: "hash", entry: seq };
      await stepAside();
    }
    more = rows.length === BATCH;
  }

  // The head is signed anew each time, so a missing end shows only in what points at it.
  const beyond = { where: { scene: own, entrySeq: { gte: size } }, select: { entrySeq: true } };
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
