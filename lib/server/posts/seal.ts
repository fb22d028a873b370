import { storeAudience } from "@/lib/policy/audience";
import { conflict, missing } from "@/lib/refusal";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { asGm } from "@/lib/server/campaigns/table";
import { lockCampaign } from "@/lib/server/db/client";
import { openNote, openPost } from "./open";

/** Hides a replaced text from all but the GMs and whoever wrote it. */
export async function sealRevision(viewer: Viewer, postId: string, number: number): Promise<void> {
  const { campaign, post } = await asGm(viewer, openPost, postId);
  if (number < 1 || number > post.revision) missing();
  await lockCampaign(campaign.id, async (tx) => {
    const where = { postId_number: { postId, number } };
    const revision = (await tx.revision.findUnique({ where })) ?? missing();
    if (revision.audience === null) conflict("sealCurrent");
    await tx.revision.update({ where, data: { sealed: true } });
  });
}

/** The same for a private note, whose history then leaves that text out for all but its author and the GMs. */
export async function sealNoteRevision(
  viewer: Viewer,
  postId: string,
  noteId: string,
  revision: number,
): Promise<void> {
  const { campaign, note } = await asGm(viewer, (gm, id) => openNote(gm, id, noteId), postId);
  if (revision < 1 || revision > note.revision) missing();
  if (revision === note.revision) conflict("sealCurrent");
  await lockCampaign(campaign.id, (tx) =>
    tx.replacedNote.updateMany({ where: { noteId, revision }, data: { audience: storeAudience([]) } }),
  );
}
