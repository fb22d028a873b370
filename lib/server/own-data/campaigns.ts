import { IMPORTING } from "@/lib/server/archive/discard";
import type { Campaign, Reader } from "@/lib/server/db/client";

/** Every campaign that an account belongs to or has left something in, whether or not it can still see it. */
export function campaignsTouchedBy(reader: Reader, accountId: string): Promise<Campaign[]> {
  const post = [{ revisions: { some: { editorId: accountId } } }, { privateNotes: { some: { authorId: accountId } } }];
  const character = [{ ownerId: accountId }, { sheetRevisions: { some: { editorId: accountId } } }];
  return reader.campaign.findMany({
    where: {
      state: { not: IMPORTING },
      OR: [
        { memberships: { some: { accountId } } },
        { characters: { some: { OR: character } } },
        { images: { some: { uploaderId: accountId } } },
        { scenes: { some: { posts: { some: { OR: post } } } } },
        { entries: { some: { entry: { contains: accountId } } } },
        { scenes: { some: { rolls: { some: { rollerId: accountId } } } } },
        { scenes: { some: { calls: { some: { gmId: accountId } } } } },
      ],
    },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
}
