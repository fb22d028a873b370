import { MOST_UNREAD } from "@/lib/limits";
import type { Seat } from "@/lib/policy/seat";
import type { Table } from "@/lib/server/campaigns/table";
import { db, type Prisma } from "@/lib/server/db/client";
import { visiblePosts } from "@/lib/server/db/visible";
import { IN_PLACE_KINDS } from "@/lib/server/notifications/notify";
import type { SceneOutline } from "./open";

// A place in the scene marks how far someone has read. What appears behind that place, such as a revealed secret,
// is unread for as long as its notification is.

export interface Unread {
  /** Counting stops one past `MOST_UNREAD`. */
  unread: number;
  firstUnreadId: string | null;
  /** False while something is unread and the seat has no place in any scene of the campaign. */
  begun: boolean;
}

const ALL_READ: Unread = { unread: 0, firstUnreadId: null, begun: true };

/** It looks at posts only in the scenes that have moved on since the seat last read them. */
export async function findUnread(
  { campaign, seat }: Table,
  scenes: SceneOutline[],
): Promise<(sceneId: string) => Unread> {
  const { accountId } = seat;
  if (!accountId) return () => ALL_READ;
  const read = await db().readMark.findMany({
    where: { accountId, scene: { campaignId: campaign.id } },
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
    if (ahead.length + behind.length === 0) continue;
    const ids = [...new Set([...ahead.map(({ id }) => id), ...behind])];
    const unread = Math.min(ids.length, MOST_UNREAD + 1);
    found.set(sceneId, { unread, firstUnreadId: ids[0] ?? null, begun: marks.size > 0 });
  }
  return (sceneId) => found.get(sceneId) ?? ALL_READ;
}

export function unreadPosts(seat: Seat, accountId: string, sceneId: string): Prisma.PostWhereInput {
  return { sceneId, deleted: false, authorId: { not: accountId }, ...visiblePosts(seat) };
}
