import { type Audience, intersection, reaches, readAudience } from "./audience";
import { isGm, isMemberAccount, type Seat } from "./seat";

// Each question assumes a yes to the one that contains it: campaign, then scene, then post or roll, then note.

export const VISIBILITIES = ["public", "unlisted", "private"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export interface SeenPost {
  authorId: string;
  audience: string;
  held: boolean;
  deleted: boolean;
  /** By an administrator. Its text is then its author's alone. */
  takenDown: boolean;
}

export interface SeenRoll {
  ownerId: string;
  audience: string;
  hidden: boolean;
}

export function seesCampaign(seat: Seat, campaign: { visibility: string; takenDown: boolean }): boolean {
  if (seat.role !== null) return true;
  return !campaign.takenDown && (campaign.visibility === "public" || campaign.visibility === "unlisted");
}

export function seesScene(seat: Seat, scene: { cast: string }): boolean {
  return reaches(readAudience(scene.cast), seat);
}

export function seesPost(seat: Seat, post: SeenPost): boolean {
  return isAuthorOrGm(seat, post) || (!post.held && reaches(readAudience(post.audience), seat));
}

export function seesRoll(seat: Seat, roll: SeenRoll): boolean {
  if (roll.hidden) return isGm(seat);
  return isMemberAccount(seat, roll.ownerId) || reaches(readAudience(roll.audience), seat);
}

export function seesCall(seat: Seat, call: { audience: string }): boolean {
  return reaches(readAudience(call.audience), seat);
}

export function seesDifficulty(seat: Seat, rollOrCall: { secretDifficulty: boolean }): boolean {
  return !rollOrCall.secretDifficulty || isGm(seat);
}

/** Deleting a post withdraws its author's notes, but not those that others left on it. */
export function seesNote(seat: Seat, note: { authorId: string; audience: string }, post: SeenPost): boolean {
  if (post.takenDown && note.authorId === post.authorId) return isMemberAccount(seat, note.authorId);
  if (isAuthorOrGm(seat, note)) return true;
  return !(post.deleted && note.authorId === post.authorId) && reaches(readAudience(note.audience), seat);
}

/** A replaced text stays with the audience that it had, however the post was widened since. */
export function seesRevision(seat: Seat, revision: { audience: string | null }, post: SeenPost): boolean {
  if (post.takenDown) return isMemberAccount(seat, post.authorId);
  if (isAuthorOrGm(seat, post)) return true;
  return !post.deleted && (revision.audience === null || reaches(readAudience(revision.audience), seat));
}

/** The same for a private note's earlier text. */
export function seesReplacedNote(seat: Seat, replaced: { audience: string }, note: { authorId: string }): boolean {
  return isAuthorOrGm(seat, note) || reaches(readAudience(replaced.audience), seat);
}

export function readsRevision(seat: Seat, revision: { sealed: boolean; editorId: string }): boolean {
  return !revision.sealed || isGm(seat) || isMemberAccount(seat, revision.editorId);
}

/** Who can see a post today, its author aside. */
export function effectiveAudience(post: { audience: string; held: boolean }, scene: { cast: string }): Audience {
  return post.held ? [] : intersection(readAudience(post.audience), readAudience(scene.cast));
}

export function isAuthorOrGm(seat: Seat, written: { authorId: string }): boolean {
  return isGm(seat) || isMemberAccount(seat, written.authorId);
}
