import type { Mentions, Names } from "@/lib/server/campaigns/names";
import type { Post } from "@/lib/server/db/client";

export type Speaker =
  | { kind: "character"; id: string; name: string; portraitId: string | null }
  | { kind: "alias" | "person"; name: string }
  | { kind: "narrator" };

type Byline = Pick<Post, "authorId" | "characterId" | "alias" | "narrator" | "audience">;

export function postMentions(post: Byline): Mentions {
  return { accountIds: [post.authorId], characterIds: [post.characterId], audiences: [post.audience] };
}

export function speakerOf(post: Byline, names: Names): Speaker {
  if (post.characterId) return { kind: "character", ...names.character(post.characterId) };
  if (post.alias) return { kind: "alias", name: post.alias };
  return post.narrator ? { kind: "narrator" } : { kind: "person", name: names.account(post.authorId) };
}
