import type { Seat } from "@/lib/policy/seat";
import { seesCampaign } from "@/lib/policy/sight";
import { seatOf } from "@/lib/server/campaigns/table";
import type { Notification, Transaction } from "@/lib/server/db/client";
import { visibleCalls, visiblePosts, visibleRolls, visibleScenes } from "@/lib/server/db/visible";

/**
 * For after a change that can take sight away: of a role, a cast or the campaign's visibility. An unread notification
 * of something out of sight could never be opened, and would be counted for ever.
 */
export async function withdrawUnseen(tx: Transaction, campaignId: string): Promise<void> {
  const campaign = await tx.campaign.findUniqueOrThrow({ where: { id: campaignId } });
  const unread = await tx.notification.findMany({ where: { campaignId, read: false } });
  for (const accountId of new Set(unread.map((notification) => notification.accountId))) {
    const seat = await seatOf(tx, campaignId, accountId);
    for (const notification of unread.filter((one) => one.accountId === accountId)) {
      const inSight = seesCampaign(seat, campaign) && (await countSubject(tx, seat, notification)) > 0;
      if (!inSight) await tx.notification.delete({ where: { id: notification.id } });
    }
  }
}

function countSubject(tx: Transaction, seat: Seat, { subject, subjectId }: Notification): Promise<number> {
  const where = { id: subjectId, scene: visibleScenes(seat) };
  if (subject === "post") return tx.post.count({ where: { ...where, ...visiblePosts(seat) } });
  if (subject === "roll") return tx.roll.count({ where: { ...where, ...visibleRolls(seat) } });
  return tx.call.count({ where: { ...where, ...visibleCalls(seat) } });
}
