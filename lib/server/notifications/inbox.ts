import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { db, writeSite } from "@/lib/server/db/client";
import { type NotificationView, viewNotifications } from "./views";

const INBOX_LENGTH = 100;

/** The newest notifications, less those from scenes that the viewer has since lost sight of. */
export async function listNotifications(viewer: Viewer): Promise<NotificationView[]> {
  const rows = await db().notification.findMany({
    where: { accountId: signedIn(viewer).id },
    orderBy: { createdAt: "desc" },
    take: INBOX_LENGTH,
  });
  return viewNotifications(signedIn(viewer).id, rows);
}

export function countUnreadNotifications(viewer: Viewer): Promise<number> {
  return db().notification.count({ where: { accountId: signedIn(viewer).id, read: false } });
}

export async function markAllRead(viewer: Viewer): Promise<void> {
  const where = { accountId: signedIn(viewer).id, read: false };
  await writeSite((tx) => tx.notification.updateMany({ where, data: { read: true } }));
}
