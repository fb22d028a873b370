import type { Viewer } from "@/lib/server/accounts/viewer";
import { gmNamesOf } from "@/lib/server/campaigns/members";
import { campaignView, type CampaignView } from "@/lib/server/campaigns/views";
import { db } from "@/lib/server/db/client";
import { type Book, type Chapter, openBook } from "./open";
import { placeOf } from "./page";

/** Where someone stopped reading. */
export interface Place {
  sceneId: string;
  postId: string;
}

export interface BookContents {
  campaign: CampaignView;
  authors: string[];
  chapters: Chapter[];
  /** A guest's is in their browser. */
  place: Place | null;
}

export async function getBookContents(viewer: Viewer, campaignId: string): Promise<BookContents> {
  const book = await openBook(viewer, campaignId);
  const mark = viewer && (await db().bookmark.findFirst({ where: { campaignId, accountId: viewer.id } }));
  const post = mark && (await placeOf(book, mark.postId));
  return {
    campaign: campaignView(book),
    authors: await listAuthors(book),
    chapters: book.chapters,
    place: post && { sceneId: post.sceneId, postId: post.id },
  };
}

/** The GMs and the characters' players, whom the campaign's page names too. Nobody else is known to be a member. */
export async function listAuthors({ campaign: { id: campaignId } }: Book): Promise<string[]> {
  const characters = await db().character.findMany({
    where: { campaignId, ownerId: { not: null } },
    select: { owner: { select: { name: true } } },
    orderBy: { createdAt: "asc" },
  });
  return [...new Set([...(await gmNamesOf(campaignId)), ...characters.flatMap(({ owner }) => owner?.name ?? [])])];
}
