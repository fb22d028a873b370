import { EVERYONE, readAudience, storeAudience } from "@/lib/policy/audience";
import { seesNote } from "@/lib/policy/sight";
import { conflict, forbidden } from "@/lib/refusal";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { type Transaction, writeCampaign } from "@/lib/server/db/client";
import { listenersOf } from "@/lib/server/notifications/seats";
import { openNote, type PostTable } from "./open";

/** Takes a private note away from its recipients. Its texts stay, for its author and the GMs. */
export async function withdrawNote(viewer: Viewer, postId: string, noteId: string): Promise<void> {
  const author = signedIn(viewer);
  const { note, ...table } = await openNote(author, postId, noteId);
  if (note.authorId !== author.id) forbidden("notYourNote");

  await writeCampaign(table.campaign.id, async (tx) => {
    const { audience } = await tx.privateNote.findUniqueOrThrow({ where: { id: noteId } });
    if (readAudience(audience) === EVERYONE) conflict("noteRevealed");
    await tx.privateNote.update({ where: { id: noteId }, data: { audience: storeAudience([]) } });
    await tx.replacedNote.updateMany({ where: { noteId }, data: { audience: storeAudience([]) } });
    await dropIdleNotices(tx, table);
  });
}

/** Nobody is sent to a post for a private note when it has none left for them. */
async function dropIdleNotices(tx: Transaction, { campaign, post }: PostTable): Promise<void> {
  const notes = await tx.privateNote.findMany({
    where: { postId: post.id },
    select: { authorId: true, audience: true },
  });
  const leftWithout = [...(await listenersOf(tx, campaign.id))]
    .filter(([accountId, seat]) => !notes.some((note) => note.authorId !== accountId && seesNote(seat, note, post)))
    .map(([accountId]) => accountId);
  await tx.notification.deleteMany({ where: { subjectId: post.id, kind: "noted", accountId: { in: leftWithout } } });
}
