import { IMPORTING } from "@/lib/server/archive/discard";
import type { Campaign, Reader } from "@/lib/server/db/client";
import { takingTurns } from "@/lib/server/site/taking-turns";

/** Every campaign that an account belongs to or has left something in, whether or not it can still see it. */
export async function campaignsTouchedBy(reader: Reader, accountId: string): Promise<Campaign[]> {
  const post = [{ revisions: { some: { editorId: accountId } } }, { privateNotes: { some: { authorId: accountId } } }];
  const character = [{ ownerId: accountId }, { sheetRevisions: { some: { editorId: accountId } } }];
  const traces = [
    { memberships: { some: { accountId } } },
    { characters: { some: { OR: character } } },
    { images: { some: { uploaderId: accountId } } },
    { scenes: { some: { posts: { some: { OR: post } } } } },
    { entries: { some: { entry: { contains: accountId } } } },
    { scenes: { some: { rolls: { some: { rollerId: accountId } } } } },
    { scenes: { some: { calls: { some: { gmId: accountId } } } } },
  ];
  const all = await reader.campaign.findMany({
    where: { state: { not: IMPORTING } },
    select: { id: true },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  // One at a time: a single query would hold the site up while it read every post and every ledger.
  const stepAside = takingTurns();
  const touched: Campaign[] = [];
  for (const { id } of all) {
    touched.push(...(await reader.campaign.findMany({ where: { id, OR: traces } })));
    await stepAside();
  }
  return touched;
}
