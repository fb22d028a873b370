import { z } from "zod";
import { missing } from "@/lib/refusal";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { db, type Notification, type Prisma, writeSite } from "@/lib/server/db/client";
import { pageOf } from "@/lib/server/paging";
import { unlessDiskFull } from "@/lib/server/site/optional-write";
import { id } from "@/lib/server/input";
import { type NotificationView, viewNotifications } from "./views";

const PAGE_LENGTH = 30;

export const inboxQuery = z.object({
  after: id.optional().describe("The `next` of the page before"),
  only: z.enum(["unread"]).optional(),
});

type InboxQuery = z.output<typeof inboxQuery>;

export interface Inbox {
  notifications: NotificationView[];
  next: string | null;
  unread: number;
}

export async function getInbox(viewer: Viewer, query: InboxQuery = {}): Promise<Inbox> {
  const { rows: notifications, next } = pageOf(await listNotifications(viewer, query, PAGE_LENGTH + 1), PAGE_LENGTH);
  return { notifications, next, unread: await countUnreadNotifications(viewer) };
}

/** Newest first, less those about what the viewer has since lost sight of. */
export async function listNotifications(
  viewer: Viewer,
  { after, only }: InboxQuery = {},
  take = PAGE_LENGTH,
): Promise<NotificationView[]> {
  const accountId = signedIn(viewer).id;
  const views: NotificationView[] = [];
  let last = after ? await ownNotification(accountId, after) : undefined;
  do {
    const rows = await db().notification.findMany({
      where: { accountId, muted: false, ...(only && { read: false }), ...(last && olderThan(last)) },
      orderBy: [{ createdAt: "desc" }, { id: "desc" }],
      take,
    });
    views.push(...(await viewNotifications(accountId, rows)));
    last = rows[take - 1];
  } while (last && views.length < take);
  return views.slice(0, take);
}

function olderThan({ createdAt, id }: Notification): Prisma.NotificationWhereInput {
  return { createdAt: { lte: createdAt }, OR: [{ createdAt: { lt: createdAt } }, { id: { lt: id } }] };
}

async function ownNotification(accountId: string, id: string): Promise<Notification> {
  return (await db().notification.findFirst({ where: { id, accountId, muted: false } })) ?? missing();
}

export function countUnreadNotifications(viewer: Viewer): Promise<number> {
  return db().notification.count({ where: { accountId: signedIn(viewer).id, read: false, muted: false } });
}

/** Returns the page to go to. A scene marks its own posts, rolls and calls as it shows them, and shows them as new. */
export async function openNotification(viewer: Viewer, id: string): Promise<string> {
  const accountId = signedIn(viewer).id;
  const view = (await viewNotifications(accountId, [await ownNotification(accountId, id)]))[0] ?? missing();
  if (!view.read && (!view.sceneId || view.subject.type === "scene")) await unlessDiskFull(markRead(viewer, id));
  return view.path;
}

export async function markRead(viewer: Viewer, id: string): Promise<void> {
  await ownNotification(signedIn(viewer).id, id);
  await writeSite((tx) => tx.notification.updateMany({ where: { id }, data: { read: true } }));
}

export async function markAllRead(viewer: Viewer): Promise<void> {
  const where = { accountId: signedIn(viewer).id, read: false, muted: false };
  await writeSite((tx) => tx.notification.updateMany({ where, data: { read: true } }));
}
