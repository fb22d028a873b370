import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { writeSite } from "@/lib/server/db/client";
import { openPost } from "@/lib/server/posts/open";

/** Moves the viewer's one bookmark in the post's campaign. It has nothing to do with what counts as unread. */
export async function keepPlace(viewer: Viewer, postId: string): Promise<void> {
  const accountId = signedIn(viewer).id;
  const own = { campaignId: (await openPost(viewer, postId)).campaign.id, accountId };
  await writeSite((tx) =>
    tx.bookmark.upsert({ where: { campaignId_accountId: own }, create: { ...own, postId }, update: { postId } }),
  );
}
