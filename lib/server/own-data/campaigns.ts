import type { Campaign, Reader } from "@/lib/server/db/client";

/** Every campaign that an account belongs to or has left something in, whether or not it can still see it. */
export function campaignsTouchedBy(reader: Reader, accountId: string): Promise<Campaign[]> {
  const post = [{ revisions: { some: { editorId: accountId } } }, { privateNotes: { some: { authorId: accountId } } }];
  const character = [{ ownerId: accountId }, { sheetRevisions: { some: { editorId: accountId } } }];
  return reader.campaign.findMany({
    where: {
      state: { not: "importing" },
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

export const BATCH = 200;

/** Rows a batch at a time. `find` is given the last row of the batch before, and takes at most BATCH after it. */
export async function* inBatches<Row>(find: (last: Row | undefined) => Promise<Row[]>): AsyncGenerator<Row[]> {
  for (let rows = await find(undefined); rows.length > 0; rows = await find(rows.at(-1))) yield rows;
}
