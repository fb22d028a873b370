import type { SignedHead } from "@/lib/ledger/format";
import { signHead } from "@/lib/ledger/head";
import type { Campaign, Reader } from "@/lib/server/db/client";

export async function signedHead(reader: Reader, campaign: Campaign): Promise<SignedHead> {
  const campaignId = campaign.id;
  const { signingSecret } = await reader.ledgerKeys.findUniqueOrThrow({ where: { campaignId } });
  const { seq, hash } = await reader.ledgerEntry.findFirstOrThrow({
    where: { campaignId },
    orderBy: { seq: "desc" },
    select: { seq: true, hash: true },
  });
  return signHead(signingSecret, { ledger: campaign.ledgerId, size: seq + 1, hash });
}
