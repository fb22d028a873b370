import type { Viewer } from "@/lib/server/accounts/viewer";
import { campaignView } from "@/lib/server/campaigns/views";
import { db } from "@/lib/server/db/client";
import { type Download } from "@/lib/server/downloads/download";
import { takingTurns } from "@/lib/server/site/taking-turns";
import { listAuthors } from "./contents";
import type { Words, WordsFor } from "./markup/words";
import { type Book, type Edition, openBook, toldPosts } from "./open";

/** A book about to be made into a file. */
export interface Volume extends Book {
  authors: string[];
  words: Words;
  /** Of its latest post. The campaign's own version moves with secrets. */
  modified: Date;
}

export interface BookFormat {
  extension: string;
  type: string;
  /** Calls `advance` for each passage. */
  write(volume: Volume, advance: () => void): AsyncIterable<string | Uint8Array>;
}

export async function downloadBook(
  viewer: Viewer,
  campaignId: string,
  edition: Edition,
  format: BookFormat,
  wordsFor: WordsFor,
): Promise<Download> {
  const book = await openBook(viewer, campaignId, edition);
  const { total, modified } = await takeStock(book);
  const volume = {
    ...book,
    authors: await listAuthors(book),
    words: wordsFor(campaignView(book)),
    modified,
  };
  return {
    name: `${book.campaign.title}.${format.extension}`,
    type: format.type,
    total,
    content: (advance) => format.write(volume, advance),
  };
}

/** A chapter at a time: one query would hold the site up while it read every post. */
async function takeStock(book: Book): Promise<{ total: number; modified: Date }> {
  const stepAside = takingTurns();
  let total = 0;
  let modified: Date | undefined;
  for (const { id: sceneId } of book.chapters) {
    const where = { sceneId, ...toldPosts(book.seat, book.withNotes) };
    const latest = await db().post.findFirst({ where, orderBy: { createdAt: "desc" }, select: { createdAt: true } });
    if (latest && (!modified || latest.createdAt > modified)) modified = latest.createdAt;
    total += await db().post.count({ where });
    await stepAside();
  }
  return { total, modified: modified ?? book.campaign.createdAt };
}
