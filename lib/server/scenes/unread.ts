import type { Seat } from "@/lib/policy/seat";
import { db, type Prisma, writeSite } from "@/lib/server/db/client";
import { visiblePosts } from "@/lib/server/db/visible";
import { IN_PLACE_KINDS } from "@/lib/server/notifications/notify";
import type { SceneTable } from "./open";
import type { PageRequest, ThreadPage } from "./thread";

// A place in the scene marks how far someone has read. What appears behind that place, such as a revealed secret,
// is unread for as long as its notification is.

export async function findUnread(seat: Seat, sceneId: string): Promise<{ count: number; firstId: string | null }> {
  const { accountId } = seat;
  if (!accountId) return { count: 0, firstId: null };
  const where = { ...unreadPosts(seat, accountId, sceneId), seq: { gt: await readUpTo(accountId, sceneId) } };
  const notices = await db().notification.findMany({
    where: { accountId, sceneId, read: false, kind: { in: IN_PLACE_KINDS } },
    select: { subjectId: true },
    orderBy: { createdAt: "asc" },
  });
  const behind = [...new Set(notices.map(({ subjectId }) => subjectId))];
  const ahead = await db().post.count({ where: { ...where, id: { notIn: behind } } });
  const first = ahead > 0 ? await db().post.findFirst({ where, orderBy: { seq: "asc" }, select: { id: true } }) : null;
  return { count: ahead + behind.length, firstId: first?.id ?? behind[0] ?? null };
}

function unreadPosts(seat: Seat, accountId: string, sceneId: string): Prisma.PostWhereInput {
  return { sceneId, deleted: false, authorId: { not: accountId }, ...visiblePosts(seat) };
}

async function readUpTo(accountId: string, sceneId: string): Promise<number> {
  return (await db().readMark.findUnique({ where: { sceneId_accountId: { sceneId, accountId } } }))?.seq ?? 0;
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

/** What showing a page, with these posts, rolls and calls on it, amounts to having read. */
export async function readingOf(
  { scene, seat }: SceneTable,
  accountId: string,
  { rows }: ThreadPage,
  shownIds: string[],
  request: PageRequest,
): Promise<Reading> {
  const sceneId = scene.id;
  const place = await readUpTo(accountId, sceneId);
  const notices = await db().notification.findMany({
    where: { accountId, sceneId, read: false, subjectId: { in: shownIds } },
  });
  const fresh = rows.flatMap(({ type, row }) => (type === "post" && row.seq > place ? [row] : []));
  const [first] = fresh;
  // A link that lands beyond unread posts is a glance, and does not move one's place.
  const skipped =
    first &&
    request.at &&
    (await db().post.findFirst({
      where: { ...unreadPosts(seat, accountId, sceneId), seq: { gt: place, lt: first.seq } },
      select: { id: true },
    }));
  const byOthers = place > 0 ? fresh.filter(({ authorId }) => authorId !== accountId) : [];
  return {
    accountId,
    sceneId,
    upTo: skipped ? null : (fresh.at(-1)?.seq ?? null),
    notificationIds: notices.map(({ id }) => id),
    unreadIds: [...byOthers.map(({ id }) => id), ...notices.map(({ subjectId }) => subjectId)],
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
