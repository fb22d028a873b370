import { seesRevision } from "@/lib/policy/sight";
import { missing } from "@/lib/refusal";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { db } from "@/lib/server/db/client";
import { openScene } from "@/lib/server/scenes/open";
import { readPosts } from "@/lib/server/scenes/thread";
import { placeView, type PlaceView } from "@/lib/server/scenes/views";
import { currentSource, type Source } from "./content";
import { openNote, openPost } from "./open";
import { type PostView, viewPosts } from "./views";

export interface PostPage extends PlaceView {
  post: PostView;
  /** Empty once the post is deleted, except for those who keep its revisions. */
  source: Source;
}

export async function getPost(viewer: Viewer, id: string): Promise<PostPage> {
  const { post, ...table } = await openPost(viewer, id);
  const readable = seesRevision(table.seat, { audience: null }, post);
  return {
    ...(await placeView(table)),
    post: (await viewPosts(table.seat, [post], table.campaign))[0] ?? missing(),
    source: readable ? await currentSource(db(), id) : { text: "", notes: "" },
  };
}

export async function getPostView(viewer: Viewer, id: string): Promise<PostView> {
  const { post, seat, campaign } = await openPost(viewer, id);
  return (await viewPosts(seat, [post], campaign))[0] ?? missing();
}

/** A private note's text, as it was typed. */
export async function getNoteText(viewer: Viewer, postId: string, noteId: string): Promise<string> {
  return (await openNote(viewer, postId, noteId)).note.text;
}

export async function listPosts(
  viewer: Viewer,
  sceneId: string,
  after?: string,
): Promise<{ posts: PostView[]; next: string | null }> {
  const table = await openScene(viewer, sceneId);
  const { rows, next } = await readPosts(table, after);
  return { posts: await viewPosts(table.seat, rows, table.campaign), next };
}
