import { type Audience, readAudience, storeAudience, union } from "@/lib/policy/audience";
import { seesNote, seesPost } from "@/lib/policy/sight";
import { conflict } from "@/lib/refusal";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { textStyleOf } from "@/lib/server/campaigns/conventions";
import { asGm } from "@/lib/server/campaigns/table";
import { checkedAudience } from "@/lib/server/characters/recipients";
import { db, writeCampaign } from "@/lib/server/db/client";
import { notify } from "@/lib/server/notifications/notify";
import { widenRoll } from "@/lib/server/rolls/reveal";
import { currentSource, renderContent, renderField } from "./content";
import type { NoteRevealInput, PostRevealInput } from "./inputs";
import { openNote, openPost } from "./open";
import { checkQuotes } from "./quotes";

// An audience only ever grows: what has been read cannot be taken back.

/** The post keeps its place, and is unread for those who can now see it. */
export async function revealPost(viewer: Viewer, postId: string, input: PostRevealInput): Promise<void> {
  const table = await asGm(viewer, openPost, postId);
  if (input.revision && input.revision !== table.post.revision) conflict("staleRevision");
  await checkedAudience(table.scene, input.audience);
  const { quotedPostIds } = renderContent(table, await currentSource(db(), postId));
  await checkQuotes(table.gm, table, quotedPostIds, input.audience);

  await writeCampaign(table.campaign.id, async (tx) => {
    const before = await tx.post.findUniqueOrThrow({ where: { id: postId } });
    // Its quotes were checked in the text that was read.
    if (before.revision !== table.post.revision) conflict("staleRevision");
    const after = await tx.post.update({ where: { id: postId }, data: { audience: widened(before, input.audience) } });
    await notify(
      tx,
      table,
      "revealed",
      { type: "post", id: postId },
      (seat) => seesPost(seat, after) && !seesPost(seat, before),
    );
    const rolls = input.rolls ? await tx.roll.findMany({ where: { postId, hidden: false, callId: null } }) : [];
    for (const roll of rolls) await widenRoll(tx, table, roll, input.audience);
  });
}

export async function revealNote(
  viewer: Viewer,
  postId: string,
  noteId: string,
  input: NoteRevealInput,
): Promise<void> {
  const { audience } = input;
  const table = await asGm(viewer, (gm, id) => openNote(gm, id, noteId), postId);
  const { campaign, scene, post } = table;
  const { text, revision } = table.note;
  if (input.revision && input.revision !== revision) conflict("staleNote");
  await checkedAudience(scene, audience);
  await checkQuotes(table.gm, table, renderField("text", text, textStyleOf(campaign, scene)).quotedPostIds, audience);

  await writeCampaign(campaign.id, async (tx) => {
    const before = await tx.privateNote.findUniqueOrThrow({ where: { id: noteId } });
    if (before.text !== text) conflict("staleNote");
    const after = await tx.privateNote.update({ where: { id: noteId }, data: { audience: widened(before, audience) } });
    await notify(
      tx,
      table,
      "revealed",
      { type: "post", id: postId },
      (seat) => seesPost(seat, post) && seesNote(seat, after, post) && !seesNote(seat, before, post),
    );
  });
}

function widened(secret: { audience: string }, added: Audience): string {
  return storeAudience(union(readAudience(secret.audience), added));
}
