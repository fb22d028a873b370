import { isGm, isMemberAccount, plays, type Seat } from "./seat";
import type { SeenPost } from "./sight";
import { freezes, type Halt } from "./state";

export const SCENE_KINDS = ["story", "rules", "offtopic"] as const;
export type SceneKind = (typeof SCENE_KINDS)[number];

/** Why this seat cannot post or roll in the scene, or null when it can. */
export function obstacleToWriting(
  seat: Seat,
  scene: { kind: string; closed: boolean },
): "notAPlayer" | "sceneClosed" | "rulesAreTheGms" | Halt | null {
  if (!plays(seat)) return "notAPlayer";
  const halt = haltIn(seat, scene);
  if (halt) return halt;
  if (scene.closed) return "sceneClosed";
  return scene.kind === "rules" && !isGm(seat) ? "rulesAreTheGms" : null;
}

/** A pause stops the players' part of the story, and the end stops all of it. The table can go on talking. */
export function haltIn(seat: Seat, scene: { kind: string }): Halt | null {
  const { halt = null } = seat;
  if (freezes(halt)) return halt;
  return scene.kind !== "story" || (halt === "campaignPaused" && isGm(seat)) ? null : halt;
}

export function canSpeakAs(seat: Seat, character: { ownerId: string | null }): boolean {
  return character.ownerId === null ? isGm(seat) : plays(seat) && seat.accountId === character.ownerId;
}

/** Editing a character, and rolling for it: a GM may do both for anyone's. */
export function canHandle(seat: Seat, character: { ownerId: string | null }): boolean {
  return isGm(seat) || canSpeakAs(seat, character);
}

/** Once a GM has locked the sheets, only one that is still waiting to be accepted is its player's to change. */
export function canEditSheet(
  seat: Seat,
  character: { ownerId: string | null; accepted: boolean },
  campaign: { sheetsLocked: boolean },
): boolean {
  return isGm(seat) || (canSpeakAs(seat, character) && !(campaign.sheetsLocked && character.accepted));
}

export function canEditPost(seat: Seat, post: SeenPost): boolean {
  return !post.deleted && plays(seat) && isMemberAccount(seat, post.authorId);
}

/** Deleting a post, and leaving a private note on it. */
export function canTendPost(seat: Seat, post: SeenPost): boolean {
  return canEditPost(seat, post) || canReviewPost(seat, post);
}

export function canEditNote(seat: Seat, note: { authorId: string }, post: SeenPost): boolean {
  return isMemberAccount(seat, note.authorId) && canTendPost(seat, post);
}

export function canReviewPost(seat: Seat, post: SeenPost): boolean {
  return !post.deleted && isGm(seat);
}
