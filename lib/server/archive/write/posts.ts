import type { ImageUse, Post, PrivateNote, ReplacedNote, Revision } from "@/lib/server/db/client";
import { BATCH, inBatches } from "@/lib/server/downloads/batches";
import type { PostRecord } from "../format/story";
import { audienceOf, idsOf, type Source } from "./source";

type WholePost = Omit<Post, "html" | "notesHtml"> & {
  revisions: Revision[];
  privateNotes: (Omit<PrivateNote, "html"> & { replaced: ReplacedNote[] })[];
  imageUses: ImageUse[];
};

export async function* posts(source: Source): AsyncGenerator<PostRecord> {
  const { reader, campaign } = source;
  const where = { campaignId: campaign.id };
  const scenes = await reader.scene.findMany({ where, select: { id: true }, orderBy: { position: "asc" } });
  for (const sceneId of idsOf(scenes)) {
    const batches = inBatches<WholePost>((last) =>
      reader.post.findMany({
        where: { sceneId, seq: { gt: last?.seq ?? -1 } },
        orderBy: { seq: "asc" },
        take: BATCH,
        omit: { html: true, notesHtml: true },
        include: {
          revisions: { orderBy: { number: "asc" } },
          privateNotes: {
            orderBy: { position: "asc" },
            omit: { html: true },
            include: { replaced: { orderBy: { revision: "asc" } } },
          },
          imageUses: true,
        },
      }),
    );
    for await (const rows of batches) {
      for (const row of rows) yield postRecordOf(source, row.takenDown ? tombstone(row) : row);
    }
  }
}

/** What an administrator took down is for its author alone. */
function tombstone(post: WholePost): WholePost {
  return {
    ...post,
    revisions: post.revisions.map((revision) => ({ ...revision, text: "", notes: "" })),
    privateNotes: post.privateNotes.filter(({ authorId }) => authorId !== post.authorId),
    imageUses: post.imageUses.filter(({ noteId }) => noteId !== null),
  };
}

function postRecordOf(source: Source, post: WholePost): PostRecord {
  const { id, alias, narrator, standIn, held, deleted, takenDown, returnNote, rewritten } = post;
  const images = (shows: (use: ImageUse) => boolean): string[] =>
    post.imageUses.filter(shows).map(({ imageId }) => source.image(imageId));
  return {
    id,
    scene: post.sceneId,
    place: post.seq,
    author: source.person(post.authorId),
    character: post.characterId,
    audience: audienceOf(post.audience),
    ...{ alias, narrator, standIn, held, deleted, takenDown, returnNote, rewritten },
    verdict: post.verdict as PostRecord["verdict"],
    createdAt: post.createdAt.toISOString(),
    revisions: post.revisions.map((revision) => ({
      kind: revision.kind as PostRecord["revisions"][number]["kind"],
      editor: source.person(revision.editorId),
      text: revision.text,
      notes: revision.notes,
      images: images((use) => use.revision === revision.number),
      reason: revision.reason,
      audience: revision.audience === null ? null : audienceOf(revision.audience),
      sealed: revision.sealed,
      createdAt: revision.createdAt.toISOString(),
    })),
    privateNotes: post.privateNotes.map((note) => ({
      author: source.person(note.authorId),
      audience: audienceOf(note.audience),
      text: note.text,
      images: images((use) => use.noteId === note.id && use.noteRevision === null),
      createdAt: note.createdAt.toISOString(),
      replaced: note.replaced.map(({ revision, text, audience, replacedAt }) => ({
        text,
        images: images((use) => use.noteId === note.id && use.noteRevision === revision),
        audience: audienceOf(audience),
        replacedAt: replacedAt.toISOString(),
      })),
    })),
  };
}
