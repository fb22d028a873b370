import { seatOf } from "@/lib/server/campaigns/table";
import type { Transaction } from "@/lib/server/db/client";
import { inSight } from "./sight";

/**
 * For after a change that can take sight away: of a role, a cast or the campaign's visibility. An unread notification
 * of something out of sight could never be opened, and would be counted for ever.
 */
export async function withdrawUnseen(tx: Transaction, campaignId: string): Promise<void> {
  const campaign = await tx.campaign.findUniqueOrThrow({ where: { id: campaignId } });
  const unread = await tx.notification.findMany({ where: { campaignId, read: false } });
  for (const accountId of new Set(unread.map((notification) => notification.accountId))) {
    const own = unread.filter((notification) => notification.accountId === accountId);
    const kept = new Set(await inSight(tx, { campaign, seat: await seatOf(tx, campaignId, accountId) }, own));
    const lost = own.filter((notification) => !kept.has(notification)).map(({ id }) => id);
    if (lost.length > 0) await tx.notification.deleteMany({ where: { id: { in: lost } } });
  }
}
