import type { SignedHead } from "@/lib/ledger/format";
import { signHead } from "@/lib/ledger/head";
import type { Campaign, Reader } from "@/lib/server/db/client";

/** The head of the first `size` entries, or of them all. */
export async function signedHead(reader: Reader, campaign: Campaign, size?: number): Promise<SignedHead> {
  const campaignId = campaign.id;
  const { signingSecret } = await reader.ledgerKeys.findUniqueOrThrow({ where: { campaignId } });
  const { seq, hash } = await reader.ledgerEntry.findFirstOrThrow({
    where: { campaignId, ...(size !== undefined && { seq: size - 1 }) },
    orderBy: { seq: "desc" },
    select: { seq: true, hash: true },
  });
  return signHead(signingSecret, { ledger: campaign.ledgerId, size: seq + 1, hash });
}
