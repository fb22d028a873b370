import { type Excerpt, excerptOf } from "@/lib/search/excerpt";
import type { Phrase } from "@/lib/search/query";
import { type AudienceView, loadNames } from "@/lib/server/campaigns/names";
import { postMentions, type Speaker, speakerOf } from "@/lib/server/posts/speaker";
import type { Found } from "./in-sight";
import { passageOf } from "./terms";

export interface SearchResult {
  postId: string;
  /** Set when the match is in a private note on the post. */
  noteId: string | null;
  sceneId: string;
  sceneTitle: string;
  speaker: Speaker;
  audience: AudienceView;
  excerpt: Excerpt;
  createdAt: Date;
}

export async function viewResults(found: Found[], phrases: Phrase[], speechOnly: boolean): Promise<SearchResult[]> {
  const names = await loadNames(
    found.map(({ post, note }) =>
      note ? { accountIds: [note.authorId], audiences: [note.audience] } : postMentions(post),
    ),
  );
  return found.map(({ post, note, scene }) => {
    const written = note ?? post;
    const { text, spoken } = passageOf(written, scene);
    return {
      postId: post.id,
      noteId: note?.id ?? null,
      sceneId: scene.id,
      sceneTitle: scene.title,
      speaker: note ? { kind: "person", name: names.account(note.authorId) } : speakerOf(post, names),
      audience: names.audience(written.audience),
      excerpt: excerptOf(text, phrases, speechOnly ? spoken : text),
      createdAt: written.createdAt,
    };
  });
}
