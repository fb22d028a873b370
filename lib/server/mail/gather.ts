import { type Account, db, writeSite } from "@/lib/server/db/client";
import type { MailMode } from "@/lib/server/notifications/kinds";
import { digestDay } from "./digest-day";
import { mailModes } from "./modes";
import { queueMail } from "./outbox";

/** Moves notifications into the outbox: at once, or when a digest's hour has struck since the oldest of them. */
export async function gatherMail(): Promise<void> {
  const now = new Date();
  const waiting = await db().notification.groupBy({
    by: ["accountId", "campaignId"],
    where: { mailed: false },
    _min: { createdAt: true },
  });
  const accounts = await db().account.findMany({ where: { id: { in: waiting.map(({ accountId }) => accountId) } } });
  for (const account of accounts) {
    const modeOf = await mailModes(db(), account);
    const own = waiting.filter(({ accountId }) => accountId === account.id);
    for (const mode of new Set(own.map(({ campaignId }) => modeOf(campaignId)))) {
      const groups = own.filter(({ campaignId }) => modeOf(campaignId) === mode);
      const oldest = new Date(Math.min(...groups.map(({ _min }) => Number(_min.createdAt))));
      if (mode === "digest" && digestDay(oldest, account.timeZone) >= digestDay(now, account.timeZone)) continue;
      await gather(
        account,
        mode,
        groups.map(({ campaignId }) => campaignId),
        now,
      );
    }
  }
}

function gather(account: Account, mode: MailMode, campaignIds: string[], now: Date): Promise<void> {
  return writeSite(async (tx) => {
    // Whichever process marks a row is the one that mails it.
    const taken = await tx.notification.updateManyAndReturn({
      where: { accountId: account.id, campaignId: { in: campaignIds }, mailed: false, createdAt: { lte: now } },
      data: { mailed: true },
      select: { id: true, read: true },
    });
    const notificationIds = taken.filter(({ read }) => !read).map(({ id }) => id);
    if (mode !== "off" && notificationIds.length > 0) await queueMail(tx, account.id, { kind: mode, notificationIds });
  });
}
