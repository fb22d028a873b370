import type { Seat } from "@/lib/policy/seat";
import { type SeenPost, seesRevision, seesRoll } from "@/lib/policy/sight";
import type { Revision, Roll } from "@/lib/server/db/client";
import { readAmendments } from "@/lib/server/rolls/stored";

/** The revisions that a seat may know of. An amendment of rolls alone exists only for those who see one of them. */
export function revisionsInSight<Row extends Pick<Revision, "number" | "kind" | "audience">>(
  seat: Seat,
  post: SeenPost,
  revisions: Row[],
  rolls: Roll[],
): Row[] {
  const amended = rolls
    .filter((roll) => seesRoll(seat, roll))
    .flatMap((roll) => readAmendments(roll).map(({ revision }) => revision));
  return revisions.filter(
    (one) => seesRevision(seat, one, post) && (one.kind !== "rolls" || amended.includes(one.number)),
  );
}
