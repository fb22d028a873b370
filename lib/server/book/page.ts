import { missing } from "@/lib/refusal";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { campaignView, type CampaignView } from "@/lib/server/campaigns/views";
import { db } from "@/lib/server/db/client";
import { visiblePosts } from "@/lib/server/db/visible";
import { type Book, type Chapter, inChapters, openBook, toldPosts } from "./open";
import { type Passage, readPassages } from "./passages";

export const PASSAGES_PER_PAGE = 30;

/** A chapter from its start, or from one of its posts. */
export interface BookRequest {
  scene?: string | undefined;
  from?: string | undefined;
  withNotes?: boolean;
}

export interface BookPage {
  campaign: CampaignView;
  chapter: Chapter;
  passages: Passage[];
  withNotes: boolean;
  /** The posts with which the chapter's neighbouring pages begin. */
  previousId: string | null;
  nextId: string | null;
  previousChapter: Chapter | null;
  nextChapter: Chapter | null;
}

/** Null when the request names nothing in the viewer's book, whether hidden or missing. */
export async function getBookPage(viewer: Viewer, campaignId: string, request: BookRequest): Promise<BookPage | null> {
  const book = await openBook(viewer, campaignId, { notes: request.withNotes ? "on" : "off" });
  const start = request.from ? await placeOf(book, request.from) : { sceneId: request.scene, seq: 0 };
  const chapter = book.chapters.find(({ id }) => id === start?.sceneId);
  if (!start || !chapter) return null;

  const told = { sceneId: chapter.id, ...toldPosts(book.seat, book.withNotes) };
  const select = { id: true, seq: true };
  // A place may be that of a post which has since been deleted, even the last.
  const first =
    (await db().post.findFirst({ where: { ...told, seq: { gte: start.seq } }, orderBy: { seq: "asc" }, select })) ??
    (await db().post.findFirst({ where: told, orderBy: { seq: "desc" }, select })) ??
    missing();
  const earlier = await db().post.findMany({
    where: { ...told, seq: { lt: first.seq } },
    orderBy: { seq: "desc" },
    take: PASSAGES_PER_PAGE,
    select,
  });
  const { passages, next } = await readPassages(
    book,
    chapter.id,
    earlier.length > 0 ? first.seq : 0,
    PASSAGES_PER_PAGE,
  );
  return {
    campaign: campaignView(book),
    chapter,
    passages,
    withNotes: book.withNotes,
    previousId: earlier.at(-1)?.id ?? null,
    nextId: next?.id ?? null,
    previousChapter: book.chapters[chapter.number - 2] ?? null,
    nextChapter: book.chapters[chapter.number] ?? null,
  };
}

export function placeOf(book: Book, postId: string): Promise<{ id: string; sceneId: string; seq: number } | null> {
  return db().post.findFirst({
    where: { id: postId, ...inChapters(book), ...visiblePosts(book.seat) },
    select: { id: true, sceneId: true, seq: true },
  });
}
