import { canEditPost, canTendPost } from "@/lib/policy/acts";
import { readAudience, storeAudience } from "@/lib/policy/audience";
import { effectiveAudience, isAuthorOrGm } from "@/lib/policy/sight";
import { conflict, forbidden } from "@/lib/refusal";
import { type Person, signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { db, type Transaction, writeCampaign } from "@/lib/server/db/client";
import { recordImageUses } from "@/lib/server/images/upload";
import { announceEdit } from "@/lib/server/notifications/announce";
import { askForVerdict, stopAskingForVerdict } from "@/lib/server/notifications/verdicts";
import { type Content, currentSource, renderContent } from "./content";
import type { EditInput } from "./inputs";
import { openPost, type PostTable, requireCurrent } from "./open";
import { checkAuthorSeesQuotes, checkQuotes } from "./quotes";

export type RevisionKind = "written" | "edited" | "amended" | "rolls";

export async function editPost(viewer: Viewer, postId: string, input: EditInput): Promise<void> {
  const author = signedIn(viewer);
  const table = await openPost(author, postId);
  if (table.post.deleted && isAuthorOrGm(table.seat, table.post)) conflict("postDeleted");
  if (!canEditPost(table.seat, table.post)) forbidden("notYourPost");
  const content = await changedContent(author, table, input);
  await writeCampaign(table.campaign.id, async (tx) => {
    const post = await requireCurrent(tx, table.post, input.revision);
    if (!content) return;
    // A verdict on one of its rolls shows as the post's own, so it counts as one.
    const judgedRolls = await tx.roll.count({ where: { postId, selfNarrated: true, pending: false } });
    const rewritten = post.verdict !== null || judgedRolls > 0;
    // First, so that the GMs are not also told of the edit.
    if (rewritten && !post.rewritten) await askForVerdict(tx, { ...table, post });
    await addRevision(tx, { ...table, post }, author, "edited", content, null);
    await tx.post.update({ where: { id: postId }, data: { rewritten } });
  });
}

/** Leaves a tombstone, with the post's rolls. Its revisions stay for its author and the GMs. */
export async function deletePost(viewer: Viewer, postId: string): Promise<void> {
  const { campaign, seat, post } = await openPost(signedIn(viewer), postId);
  if (!canTendPost(seat, { ...post, deleted: false })) forbidden("notYourPost");
  if (post.takenDown) conflict("postDeleted");
  await writeCampaign(campaign.id, async (tx) => {
    await tx.post.update({ where: { id: postId }, data: { deleted: true, html: "", notesHtml: "" } });
    await stopAskingForVerdict(tx, postId);
  });
}

/** The post's new content, rendered and checked, or null when the text is the one that stands. */
export async function changedContent(
  editor: Person,
  table: PostTable,
  change: { text?: string | undefined; notes?: string | undefined },
): Promise<Content | null> {
  const current = await currentSource(db(), table.post.id);
  const source = { text: change.text ?? current.text, notes: change.notes ?? current.notes };
  if (source.text === current.text && source.notes === current.notes) return null;
  const content = renderContent(table, source);
  await checkQuotes(editor, table, content.quotedPostIds, readAudience(table.post.audience), "text");
  if (editor.id !== table.post.authorId) await checkAuthorSeesQuotes(editor, table, content.quotedPostIds);
  return content;
}

/** Without content, it is an amendment of the rolls alone. Returns the revision's number. */
export async function addRevision(
  tx: Transaction,
  table: PostTable,
  editor: Person,
  kind: "edited" | "amended",
  content: Content | null,
  reason: string | null,
): Promise<number> {
  const { campaign, scene, post } = table;
  const postId = post.id;
  const number = post.revision + 1;
  const audience = storeAudience(effectiveAudience(post, scene));
  const revision = { postId, number, editorId: editor.id, reason, createdAt: new Date() };
  if (content) {
    await announceEdit(tx, table, await currentSource(tx, postId), content);
    await tx.revision.updateMany({ where: { postId, audience: null }, data: { audience } });
    await tx.revision.createMany({ data: { ...revision, kind, text: content.text, notes: content.notes } });
    await recordImageUses(tx, { campaignId: campaign.id, accountId: editor.id }, content.imageIds, {
      postId,
      revision: number,
    });
  } else {
    await tx.revision.createMany({ data: { ...revision, kind: "rolls", text: "", notes: "", audience } });
  }
  await tx.post.update({ where: { id: postId }, data: { revision: number, ...content?.stored } });
  return number;
}
