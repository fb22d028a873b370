import { z } from "zod";
import { type Draft, isBlank, sameWriting } from "@/lib/drafts";
import { plays } from "@/lib/policy/seat";
import { forbidden } from "@/lib/refusal";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { db, type Reader, writeSite } from "@/lib/server/db/client";
import { audience, id, postText, retryKey } from "@/lib/server/input";
import { findByKey } from "@/lib/server/posts/create";
import { MAX_PRIVATE_NOTES, privateNoteInput } from "@/lib/server/posts/inputs";
import { openScene } from "@/lib/server/scenes/open";
import { newId } from "@/lib/server/site/random";

// A draft is not held to a post's limits: it must keep a text that is still too long to post.
export const draftInput = z.object({
  key: retryKey,
  text: postText,
  notes: postText,
  speaker: id,
  alias: z.string().max(1000),
  audience,
  privateNotes: z.array(privateNoteInput).max(MAX_PRIVATE_NOTES * 5),
}) satisfies z.ZodType<Draft>;

export const draftSaveInput = z.object({ accountId: id.optional(), draft: draftInput, stamp: z.string().nullable() });

export interface StoredDraft {
  draft: Draft;
  stamp: string;
}

export type DraftSave =
  /** `displaced` is what another browser had saved since this one last did. */
  | { posted: false; stamp: string; displaced: Draft | null }
  /** Its key has a post already. Unless the writing is the same, the browser takes a new key and saves again. */
  | { posted: true; same: boolean };

export async function readDraft(
  accountId: string,
  sceneId: string,
  reader: Reader = db(),
): Promise<StoredDraft | null> {
  const row = await reader.draft.findUnique({ where: { sceneId_accountId: { sceneId, accountId } } });
  return row && { draft: JSON.parse(row.content) as Draft, stamp: row.stamp };
}

export async function getDraft(viewer: Viewer, sceneId: string): Promise<StoredDraft | null> {
  return readDraft(await writerIn(viewer, sceneId), sceneId);
}

/**
 * `lastStamp` is that of the last save that this browser knows of. With `asksFirst`, a draft that would be displaced is
 * only handed back, with its stamp, so that it cannot go with an answer that is lost.
 */
export async function saveDraft(
  viewer: Viewer,
  sceneId: string,
  draft: Draft,
  lastStamp: string | null,
  { asksFirst = false } = {},
): Promise<DraftSave> {
  const accountId = await writerIn(viewer, sceneId);
  return writeSite(async (tx) => {
    const post = await findByKey(tx, accountId, sceneId, draft.key);
    if (post)
      return { posted: true, same: sameWriting(draft, { ...draft, ...(await postedWriting(tx, post.id, accountId)) }) };

    const before = await readDraft(accountId, sceneId, tx);
    const displaced = before && before.stamp !== lastStamp && !isBlank(before.draft) && !isKeptIn(draft, before.draft);
    if (displaced && asksFirst) return { posted: false, stamp: before.stamp, displaced: before.draft };
    const fields = { key: draft.key, content: JSON.stringify(draft), stamp: newId() };
    await tx.draft.upsert({
      where: { sceneId_accountId: { sceneId, accountId } },
      create: { sceneId, accountId, ...fields },
      update: fields,
    });
    return { posted: false, stamp: fields.stamp, displaced: displaced ? before.draft : null };
  });
}

async function writerIn(viewer: Viewer, sceneId: string): Promise<string> {
  const { id } = signedIn(viewer);
  if (!plays((await openScene(viewer, sceneId)).seat)) forbidden("notAPlayer");
  return id;
}

// A save whose answer was lost looks like another browser's, but the writer has only typed on since.
function isKeptIn(draft: Draft, earlier: Draft): boolean {
  const continued = draft.text.startsWith(earlier.text) && draft.notes.startsWith(earlier.notes);
  return continued && sameWriting(draft, { ...earlier, text: draft.text, notes: draft.notes });
}

async function postedWriting(reader: Reader, postId: string, authorId: string): Promise<Partial<Draft>> {
  const { text, notes } = await reader.revision.findUniqueOrThrow({ where: { postId_number: { postId, number: 1 } } });
  const written = await reader.privateNote.findMany({ where: { postId, authorId }, orderBy: { position: "asc" } });
  return { text, notes, privateNotes: written.map((note) => ({ text: note.text, audience: [] })) };
}
