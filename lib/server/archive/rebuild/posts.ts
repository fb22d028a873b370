import { RENDERER_VERSION } from "@/lib/narration/style";
import { textStyleOf } from "@/lib/server/campaigns/conventions";
import { renderField } from "@/lib/server/posts/content";
import { newId } from "@/lib/server/site/random";
import type { PostRecord } from "../format/story";
import type { Rows } from "../rows";
import { IMPORTED, type Work } from "../work";

/** An archive holds no HTML: it is made here, from what was typed. */
export function postRows(work: Work, post: PostRecord): Rows {
  const { ids } = work;
  const { alias, narrator, standIn, held, takenDown, verdict, returnNote, rewritten } = post;
  const postId = ids.of("posts", post.id);
  const sceneId = ids.of("scenes", post.scene);
  const style = textStyleOf(work.campaign, { kind: work.scenes.get(sceneId)?.kind ?? "" });
  work.sceneOfPost.set(postId, sceneId);

  const imageUse: NonNullable<Rows["imageUse"]> = [];
  function show(images: string[], place: { revision: number } | { noteId: string; noteRevision?: number }): void {
    for (const image of images) imageUse.push({ id: newId(), imageId: ids.of("images", image), postId, ...place });
  }
  const revision = post.revisions.map(({ kind, reason, sealed, ...one }, index) => {
    show(one.images, { revision: index + 1 });
    return {
      ...{ postId, kind, reason, sealed },
      number: index + 1,
      editorId: ids.of("people", one.editor),
      text: ids.inText(one.text),
      notes: ids.inText(one.notes),
      audience: one.audience && ids.audience(one.audience),
      createdAt: new Date(one.createdAt),
    };
  });
  const replacedNote: NonNullable<Rows["replacedNote"]> = [];
  const privateNote = post.privateNotes.map((note, position) => {
    const id = newId();
    const text = ids.inText(note.text);
    show(note.images, { noteId: id });
    for (const [index, one] of note.replaced.entries()) {
      show(one.images, { noteId: id, noteRevision: index + 1 });
      replacedNote.push({
        noteId: id,
        revision: index + 1,
        text: ids.inText(one.text),
        audience: ids.audience(one.audience),
        replacedAt: new Date(one.replacedAt),
      });
    }
    return {
      ...{ id, postId, position, text },
      revision: note.replaced.length + 1,
      authorId: ids.of("people", note.author),
      audience: ids.audience(note.audience),
      html: renderField("privateNotes", text, style).html,
      createdAt: new Date(note.createdAt),
    };
  });

  const deleted = post.deleted || takenDown;
  const current = deleted ? undefined : revision.findLast(({ kind }) => kind !== "rolls");
  const row = {
    ...{ sceneId, alias, narrator, standIn, held, deleted, takenDown, verdict, returnNote, rewritten },
    id: postId,
    seq: work.place(sceneId, post.place),
    authorId: ids.of("people", post.author),
    characterId: ids.of("characters", post.character),
    key: postId,
    fingerprint: IMPORTED,
    audience: ids.audience(post.audience),
    revision: revision.length,
    html: current?.text ? renderField("text", current.text, style).html : "",
    notesHtml: current?.notes ? renderField("notes", current.notes, { ...style, mode: "markdown" }).html : "",
    renderer: RENDERER_VERSION,
    createdAt: new Date(post.createdAt),
  };
  return { post: [row], revision, privateNote, replacedNote, imageUse };
}
