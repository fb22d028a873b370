import { invalid } from "@/lib/refusal";
import { type Call, db, type Post, type Roll } from "@/lib/server/db/client";
import { looseRolls, visibleCalls, visiblePosts, visibleRolls } from "@/lib/server/db/visible";
import { pageOf } from "@/lib/server/paging";
import type { SceneTable } from "./open";

export const POSTS_PER_PAGE = 20;
const CARDS_PER_PAGE = 40;
/** How far the last page may grow while someone has it open, in pages. */
const MOST_PAGES_OPEN = 3;

export type ThreadRow = { type: "post"; row: Post } | { type: "roll"; row: Roll } | { type: "call"; row: Call };

/** Which page: ids are those of posts, rolls or calls. With nothing given it is the last. */
export interface PageRequest {
  first?: boolean;
  after?: string | undefined;
  before?: string | undefined;
  at?: string | undefined;
  /** The last page, reaching back to this: what arrives must not push off the page what someone is reading. */
  from?: string | undefined;
}

export interface ThreadPage {
  rows: ThreadRow[];
  hasEarlier: boolean;
  hasLater: boolean;
}

/** Pages by key. An id that the seat cannot see is treated like one that does not exist: it gives the last page. */
export async function readThread(table: SceneTable, request: PageRequest): Promise<ThreadPage> {
  if (request.from) return readFrom(table, (await placeOf(table, request.from, false))?.seq ?? null);
  const cursor = request.after ?? request.before ?? request.at;
  const found = cursor && !request.first ? await placeOf(table, cursor, cursor === request.at) : null;
  const place = request.first ? 0 : (found?.seq ?? null);
  if (place !== null && request.before) {
    const { rows, more } = await walk(table, "desc", place);
    if (rows.length > 0) return { rows, hasEarlier: more, hasLater: true };
  } else if (place !== null) {
    const start = request.after ? place : place - 1;
    const { rows, more } = await walk(table, "asc", start);
    if (more || (request.after && rows.length > 0)) {
      const afterRow = Boolean(request.after && found?.isRow);
      return { rows, hasEarlier: afterRow || (!request.first && (await anyUpTo(table, start))), hasLater: more };
    }
  }
  return readEnd(table, 1);
}

/** The last page at its longest, or at a length given in pages. */
export async function readEnd(table: SceneTable, pages = MOST_PAGES_OPEN): Promise<ThreadPage> {
  const { rows, more } = await walk(table, "desc", null, pages);
  return { rows, hasEarlier: more, hasLater: false };
}

async function readFrom(table: SceneTable, place: number | null): Promise<ThreadPage> {
  const last = await readEnd(table, 1);
  if (place === null || !last.hasEarlier || last.rows.some(({ row }) => row.seq <= place)) return last;
  const longest = await readEnd(table);
  const rows = longest.rows.filter(({ row }) => row.seq >= place);
  return { ...longest, rows, hasEarlier: longest.hasEarlier || rows.length < longest.rows.length };
}

/** Posts alone, oldest first, for the API. */
export async function readPosts(
  { scene, seat }: SceneTable,
  after?: string,
): Promise<{ rows: Post[]; next: string | null }> {
  const where = { sceneId: scene.id, ...visiblePosts(seat) };
  const last = after
    ? ((await db().post.findFirst({ where: { ...where, id: after } })) ?? invalid("badCursor", "after"))
    : null;
  const posts = await db().post.findMany({
    where: { ...where, seq: { gt: last?.seq ?? 0 } },
    orderBy: { seq: "asc" },
    take: POSTS_PER_PAGE + 1,
  });
  return pageOf(posts, POSTS_PER_PAGE);
}

interface Place {
  seq: number;
  /** The thread is sure to have a row there. */
  isRow: boolean;
}

/** A link to a roll leads to its post. Paging from one goes on from its own place, though it has joined a post since. */
async function placeOf({ scene, seat }: SceneTable, id: string, isLink: boolean): Promise<Place | null> {
  const here = { sceneId: scene.id };
  const select = { seq: true };
  const found =
    (await db().post.findFirst({ where: { ...here, ...visiblePosts(seat), id }, select })) ??
    (await db().call.findFirst({ where: { ...here, ...visibleCalls(seat), id }, select }));
  if (found) return { seq: found.seq, isRow: true };
  const roll = await db().roll.findFirst({
    where: { ...here, ...visibleRolls(seat), id },
    select: { seq: true, postId: true },
  });
  if (!roll) return null;
  const post =
    isLink && roll.postId
      ? await db().post.findFirst({ where: { ...visiblePosts(seat), id: roll.postId }, select })
      : null;
  return { seq: (post ?? roll).seq, isRow: false };
}

async function anyUpTo(table: SceneTable, place: number): Promise<boolean> {
  const where = { sceneId: table.scene.id, seq: { lte: place }, ...visiblePosts(table.seat) };
  const post = await db().post.findFirst({ where, select: { id: true } });
  return post !== null || (await walk(table, "desc", place + 1)).rows.length > 0;
}

/** One page's worth of rows beyond a place, in reading order, and whether more lie further on. */
async function walk(
  { scene, seat }: SceneTable,
  direction: "asc" | "desc",
  from: number | null,
  pages = 1,
): Promise<{ rows: ThreadRow[]; more: boolean }> {
  const [mostPosts, mostCards] = [POSTS_PER_PAGE * pages, CARDS_PER_PAGE * pages];
  const [beyond, upTo] = direction === "asc" ? ["gt", "lt"] : ["lt", "gt"];
  const start = from === null ? {} : { [beyond]: from };
  const orderBy = { seq: direction };
  const found = await db().post.findMany({
    where: { sceneId: scene.id, seq: start, ...visiblePosts(seat) },
    orderBy,
    take: mostPosts + 1,
  });
  const nextPost = found[mostPosts];
  const between = { sceneId: scene.id, seq: nextPost ? { ...start, [upTo]: nextPost.seq } : start };
  const take = mostCards + 1;
  const rolls = await db().roll.findMany({ where: { ...between, ...looseRolls(seat) }, orderBy, take });
  const calls = await db().call.findMany({ where: { ...between, ...visibleCalls(seat) }, orderBy, take });

  const merged: ThreadRow[] = [
    ...found.slice(0, mostPosts).map((row) => ({ type: "post" as const, row })),
    ...rolls.map((row) => ({ type: "roll" as const, row })),
    ...calls.map((row) => ({ type: "call" as const, row })),
  ].sort((one, other) => (one.row.seq - other.row.seq) * (direction === "asc" ? 1 : -1));
  const cardTooMany = merged.filter(({ type }) => type !== "post")[mostCards];
  const rows = cardTooMany ? merged.slice(0, merged.indexOf(cardTooMany)) : merged;
  return { rows: direction === "asc" ? rows : rows.reverse(), more: Boolean(nextPost ?? cardTooMany) };
}
