import { seesNote, seesPost } from "@/lib/policy/sight";
import { conflict, missing } from "@/lib/refusal";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { db, type Post, type PrivateNote, type Reader } from "@/lib/server/db/client";
import { openScene, type SceneTable } from "@/lib/server/scenes/open";

export interface PostTable extends SceneTable {
  post: Post;
}

export async function openPost(viewer: Viewer, id: string): Promise<PostTable> {
  const post = (await db().post.findUnique({ where: { id } })) ?? missing();
  const table = await openScene(viewer, post.sceneId);
  return seesPost(table.seat, post) ? { ...table, post } : missing();
}

export async function openNote(
  viewer: Viewer,
  postId: string,
  noteId: string,
): Promise<PostTable & { note: PrivateNote }> {
  const table = await openPost(viewer, postId);
  const note = await db().privateNote.findFirst({ where: { id: noteId, postId } });
  return note && seesNote(table.seat, note, table.post) ? { ...table, note } : missing();
}

/** The post under the lock, if it has the revision that was read and the audience that quotes were checked for. */
export async function requireCurrent(tx: Reader, { id, audience }: Post, revision: number): Promise<Post> {
  const post = await tx.post.findUniqueOrThrow({ where: { id } });
  if (post.deleted) conflict("postDeleted");
  return post.revision === revision && post.audience === audience ? post : conflict("staleRevision");
}
