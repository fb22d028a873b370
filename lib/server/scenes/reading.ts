import { db, writeSite } from "@/lib/server/db/client";
import { untilAnyWrite } from "@/lib/server/db/remember";
import type { SceneTable } from "./open";
import type { PageRequest, ThreadPage } from "./thread";
import { unreadPosts } from "./unread";

export interface Reading {
  accountId: string;
  sceneId: string;
  /** The new place, or null to leave it. */
  upTo: number | null;
  notificationIds: string[];
  /** What was new on the page. */
  unreadIds: string[];
}

/** A permalink is a `glance`. */
export type ReadingRequest = PageRequest & { glance?: boolean };

/** What showing a page, with these posts, rolls and calls on it, amounts to having read. */
export async function readingOf(
  { scene, seat }: SceneTable,
  accountId: string,
  { rows, hasEarlier, hasLater }: ThreadPage,
  shownIds: string[],
  request: ReadingRequest,
): Promise<Reading> {
  const sceneId = scene.id;
  const unread = { accountId, sceneId, read: false };
  const { mark, anyNotice } = await untilAnyWrite(["reading", sceneId, accountId], async () => ({
    mark: await db().readMark.findUnique({ where: { sceneId_accountId: { sceneId, accountId } } }),
    anyNotice: await db().notification.findFirst({ where: unread, select: { id: true } }),
  }));
  const place = mark?.seq ?? 0;
  const notices = anyNotice
    ? await db().notification.findMany({ where: { ...unread, subjectId: { in: [sceneId, ...shownIds] } } })
    : [];
  const reached = Math.max(rows.at(-1)?.row.seq ?? 0, hasLater ? 0 : scene.lastSeq);
  const advances = !request.glance && (!mark || reached > place);
  // Opening a scene at its end is catching up. Landing beyond unread posts by a link, or paging from there, is not.
  const skipped =
    advances &&
    hasEarlier &&
    (request.at ?? request.after ?? request.before ?? request.from) &&
    (await db().post.findFirst({
      where: { ...unreadPosts(seat, accountId, sceneId), seq: { gt: place, lt: rows[0]?.row.seq ?? 0 } },
      select: { id: true },
    }));
  const fresh = rows.filter((one) => one.type === "post" && one.row.seq > place && one.row.authorId !== accountId);
  return {
    accountId,
    sceneId,
    upTo: advances && !skipped ? reached : null,
    notificationIds: notices.map(({ id }) => id),
    // On a first visit everything is new, and marking it all would say nothing.
    unreadIds: [...(mark ? fresh.map(({ row }) => row.id) : []), ...notices.map(({ subjectId }) => subjectId)],
  };
}

export async function recordReading({ accountId, sceneId, upTo, notificationIds }: Reading): Promise<void> {
  if (upTo === null && notificationIds.length === 0) return;
  await writeSite(async (tx) => {
    await tx.notification.updateMany({ where: { id: { in: notificationIds } }, data: { read: true } });
    if (upTo === null) return;
    const where = { sceneId_accountId: { sceneId, accountId } };
    const seq = Math.max(upTo, (await tx.readMark.findUnique({ where }))?.seq ?? 0);
    await tx.readMark.upsert({ where, create: { sceneId, accountId, seq }, update: { seq } });
  });
}
