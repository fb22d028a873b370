import { z } from "zod";
import { id as opaqueId } from "@/lib/server/input";
import { createPost } from "@/lib/server/posts/create";
import { editNote } from "@/lib/server/posts/edit-note";
import { earlierThan, getHistory, historyQuery } from "@/lib/server/posts/history";
import {
  editInput,
  noteEditInput,
  postInput,
  postRevealInput,
  postReviewInput,
  privateNoteInput,
} from "@/lib/server/posts/inputs";
import { addPrivateNote } from "@/lib/server/posts/private-notes";
import { listPosts } from "@/lib/server/posts/queries";
import { revealPost } from "@/lib/server/posts/reveal";
import { deletePost, editPost } from "@/lib/server/posts/revise";
import { withdrawNote } from "@/lib/server/posts/withdraw-note";
import { reviewPost } from "@/lib/server/review/review-post";
import { currentPost, postAnswer } from "./answers";
import { endpoint, thenAnswer } from "./endpoint";

export const postEndpoints = [
  endpoint(
    { method: "POST", path: "/scenes/{id}/posts", summary: "Post, with the caller's unposted rolls", input: postInput },
    async ({ viewer, id }, input) => currentPost(viewer, await createPost(viewer, id, input)),
  ),
  endpoint(
    {
      method: "GET",
      path: "/scenes/{id}/posts",
      summary: "A page of posts, oldest first",
      input: z.object({ after: opaqueId.optional() }),
    },
    async ({ viewer, id }, { after }) => {
      const { posts, next } = await listPosts(viewer, id, after);
      return { posts: posts.map(postAnswer), next };
    },
  ),
  endpoint({ method: "GET", path: "/posts/{id}", summary: "A post" }, ({ viewer, id }) => currentPost(viewer, id)),
  endpoint(
    { method: "GET", path: "/posts/{id}/revisions", summary: "What changed in a post, and why", input: historyQuery },
    async ({ viewer, id }, query) => {
      const history = await getHistory(viewer, id, query);
      return {
        revisions: history.map(({ number, kind, editorName, at, reason, sealed, changes }) => ({
          number,
          kind,
          editor: editorName,
          at,
          reason,
          sealed,
          changes,
        })),
        next: earlierThan(history),
      };
    },
  ),
  endpoint(
    { method: "PATCH", path: "/posts/{id}", summary: "Edit one's own post", input: editInput },
    thenAnswer(editPost, currentPost),
  ),
  endpoint(
    { method: "DELETE", path: "/posts/{id}", summary: "Delete a post; its rolls stay" },
    thenAnswer(deletePost, currentPost),
  ),
  endpoint(
    {
      method: "POST",
      path: "/posts/{id}/review",
      summary: "Approve, amend or return a post (GMs)",
      input: postReviewInput,
    },
    thenAnswer(reviewPost, currentPost),
  ),
  endpoint(
    { method: "POST", path: "/posts/{id}/notes", summary: "Leave a private note on a post", input: privateNoteInput },
    thenAnswer(addPrivateNote, currentPost),
  ),
  endpoint(
    { method: "PATCH", path: "/posts/{id}/notes", summary: "Edit one's own private note", input: noteEditInput },
    thenAnswer(editNote, currentPost),
  ),
  endpoint(
    {
      method: "POST",
      path: "/posts/{id}/notes/withdraw",
      summary: "Take one's own private note from its recipients",
      input: z.object({ noteId: opaqueId }),
    },
    thenAnswer((viewer, id, { noteId }) => withdrawNote(viewer, id, noteId), currentPost),
  ),
  endpoint(
    { method: "POST", path: "/posts/{id}/reveal", summary: "Widen a post's audience (GMs)", input: postRevealInput },
    thenAnswer(revealPost, currentPost),
  ),
];
