export type PostStatus = "posted" | "pending" | "approved" | "amended" | "returned" | "deleted";

export interface JudgedPost {
  deleted: boolean;
  held: boolean;
  verdict: string | null;
  rewritten: boolean;
}

/** A roll that a verdict on its post would be about. */
export interface JudgedRoll {
  visible: boolean;
  pending: boolean;
  amended: boolean;
}

/** A post's status for one viewer. It never hints at a roll or a revision that the viewer cannot see. */
export function postStatus(post: JudgedPost, rolls: readonly JudgedRoll[], seesTextAmendment: boolean): PostStatus {
  if (post.deleted) return "deleted";
  const seen = rolls.filter((roll) => roll.visible);
  if (rolls.length > 0 && seen.length === 0 && !seesTextAmendment) return "posted";

  if (post.rewritten) return "pending";
  if (post.verdict === "returned") return "returned";
  if (post.held || seen.some((roll) => roll.pending)) return "pending";
  // The rolls in sight are judged, so the post is too: it may lack a verdict only because a secret one still waits.
  if (post.verdict === null && seen.length === 0) return "posted";
  const seesAmendment = seesTextAmendment || seen.some((roll) => roll.amended);
  return post.verdict !== "approved" && seesAmendment ? "amended" : "approved";
}
