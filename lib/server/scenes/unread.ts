import { MOST_UNREAD } from "@/lib/limits";
import type { Seat } from "@/lib/policy/seat";
import { db, type Prisma, type Scene, writeSite } from "@/lib/server/db/client";
import { untilAnyWrite } from "@/lib/server/db/remember";
import { visiblePosts } from "@/lib/server/db/visible";
import { IN_PLACE_KINDS } from "@/lib/server/notifications/notify";
import type { SceneTable } from "./open";
import type { PageRequest, ThreadPage } from "./thread";

// A place in the scene marks how far someone has read. What appears behind that place, such as a revealed secret,
// is unread for as long as its notification is.

export interface Unread {
  /** Counting stops one past `MOST_UNREAD`. */
  unread: number;
  firstUnreadId: string | null;
}

const ALL_READ: Unread = { unread: 0, firstUnreadId: null };

/** For scenes of one campaign. It looks at posts only in those that have moved on since the seat last read them. */
export async function findUnread(seat: Seat, scenes: Scene[]): Promise<(sceneId: string) => Unread> {
  const { accountId } = seat;
  const campaignId = scenes[0]?.campaignId;
  if (!accountId || !campaignId) return () => ALL_READ;
  const read = await db().readMark.findMany({
    where: { accountId, scene: { campaignId } },
    select: { sceneId: true, seq: true },
  });
  const marks = new Map(read.map(({ sceneId, seq }) => [sceneId, seq]));
  const notices = await db().notification.findMany({
    where: { accountId, read: false, kind: { in: IN_PLACE_KINDS } },
    select: { sceneId: true, subjectId: true, createdAt: true },
  });
  notices.sort((one, other) => one.createdAt.getTime() - other.createdAt.getTime());

  const found = new Map<string, Unread>();
  for (const { id: sceneId, lastSeq } of scenes) {
    const place = marks.get(sceneId) ?? 0;
    const ahead =
      lastSeq > place
        ? await db().post.findMany({
            where: { ...unreadPosts(seat, accountId, sceneId), seq: { gt: place } },
            select: { id: true },
            orderBy: { seq: "asc" },
            take: MOST_UNREAD + 1,
          })
        : [];
    const behind = notices.filter((notice) => notice.sceneId === sceneId).map(({ subjectId }) => subjectId);
    const ids = [...new Set([...ahead.map(({ id }) => id), ...behind])];
    found.set(sceneId, { unread: Math.min(ids.length, MOST_UNREAD + 1), firstUnreadId: ids[0] ?? null });
  }
  return (sceneId) => found.get(sceneId) ?? ALL_READ;
}

function unreadPosts(seat: Seat, accountId: string, sceneId: string): Prisma.PostWhereInput {
  return { sceneId, deleted: false, authorId: { not: accountId }, ...visiblePosts(seat) };
}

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
