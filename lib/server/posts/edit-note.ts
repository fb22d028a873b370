import { canEditNote } from "@/lib/policy/acts";
import { intersection, readAudience, storeAudience } from "@/lib/policy/audience";
import { seesNote, seesPost } from "@/lib/policy/sight";
import { conflict, forbidden, invalid } from "@/lib/refusal";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { textStyleOf } from "@/lib/server/campaigns/conventions";
import { type PrivateNote, type Transaction, writeCampaign } from "@/lib/server/db/client";
import { recordImageUses } from "@/lib/server/images/upload";
import { changesMeaning } from "@/lib/server/notifications/edits";
import { notify } from "@/lib/server/notifications/notify";
import { renderField } from "./content";
import type { NoteEditInput } from "./inputs";
import { openNote, type PostTable } from "./open";
import { checkQuotes, readersOf } from "./quotes";

/** The text that it replaces is kept, for those who could see the note until now. */
export async function editNote(viewer: Viewer, postId: string, input: NoteEditInput): Promise<void> {
  const { noteId, revision, text } = input;
  const author = signedIn(viewer);
  const { note, ...table } = await openNote(author, postId, noteId);
  const { campaign, scene, seat, post } = table;
  if (note.authorId !== author.id) forbidden("notYourNote");
  if (post.deleted) conflict("postDeleted");
  if (!canEditNote(seat, note, post)) forbidden("notYourPost");
  if (text.trim() === "") invalid("required", "text");
  const { html, imageIds, quotedPostIds } = renderField("text", text, textStyleOf(campaign, scene));
  await checkQuotes(author, table, quotedPostIds, readAudience(note.audience), "text");
  const audience = storeAudience(intersection(readAudience(note.audience), await readersOf(table, post)));

  await writeCampaign(campaign.id, async (tx) => {
    const current = await tx.privateNote.findUniqueOrThrow({ where: { id: noteId } });
    if (current.text === text) return;
    if (current.revision !== revision || current.audience !== note.audience) conflict("staleNote");
    await tx.replacedNote.create({ data: { noteId, revision, text: current.text, audience, replacedAt: new Date() } });
    await tx.privateNote.update({ where: { id: noteId }, data: { text, html, revision: revision + 1 } });
    await tx.imageUse.updateMany({ where: { postId, noteId, noteRevision: null }, data: { noteRevision: revision } });
    await recordImageUses(tx, { campaignId: campaign.id, accountId: author.id }, imageIds, { postId, noteId });
    if (changesMeaning(current.text, text)) await tellAgain(tx, table, note);
  });
}

/** Only those who have read it already. */
async function tellAgain(tx: Transaction, table: PostTable, note: PrivateNote): Promise<void> {
  const { post } = table;
  const unread = await tx.notification.findMany({ where: { subjectId: post.id, kind: "noted", read: false } });
  await notify(
    tx,
    table,
    "noted",
    { type: "post", id: post.id },
    (seat) =>
      seesPost(seat, post) &&
      seesNote(seat, note, post) &&
      !unread.some(({ accountId }) => accountId === seat.accountId),
  );
}
