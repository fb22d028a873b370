import type { Transaction } from "@/lib/server/db/client";

/**
 * Takes the lock of each campaign that shows an account, which also outdates all that is kept of it, and returns their
 * ids. `touched` is slow to find, so it is found before the write: anything written since took a seat.
 */
export async function lockTouched(tx: Transaction, accountId: string, touched: { id: string }[]): Promise<string[]> {
  const seats = await tx.membership.findMany({ where: { accountId } });
  const ids = [...new Set([...touched.map(({ id }) => id), ...seats.map(({ campaignId }) => campaignId)])];
  await tx.campaign.updateMany({ where: { id: { in: ids } }, data: { version: { increment: 1 } } });
  return ids;
}
