import { wordDiff } from "@/lib/narration/word-diff";
import { isGm } from "@/lib/policy/seat";
import { readsRevision, seesRoll } from "@/lib/policy/sight";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { db } from "@/lib/server/db/client";
import { readAmendments } from "@/lib/server/rolls/stored";
import { type AmendmentView, viewRolls } from "@/lib/server/rolls/views";
import type { Source } from "./content";
import { openPost } from "./open";
import type { RevisionKind } from "./revise";
import { revisionsInSight } from "./revisions-in-sight";

export type Diff = ReturnType<typeof wordDiff>;

export interface RevisionView {
  /** Counts only the revisions that the viewer may know of. */
  number: number;
  kind: RevisionKind;
  editorName: string;
  at: Date;
  reason: string | null;
  sealed: boolean;
  canSeal: boolean;
  /** Against the last text that the viewer may read. Null when this one is sealed, or the text did not change. */
  changes: { text: Diff; notes: Diff } | null;
  rolls: { reason: string; amendment: AmendmentView }[];
}

/** Oldest first. The first that the viewer may see stands as the original, so nothing hints at earlier ones. */
export async function getHistory(viewer: Viewer, postId: string): Promise<RevisionView[]> {
  const { seat, post } = await openPost(viewer, postId);
  const rolls = (await db().roll.findMany({ where: { postId }, orderBy: { seq: "asc" } })).filter((roll) =>
    seesRoll(seat, roll),
  );
  const rollViews = await viewRolls(seat, rolls);
  const amendments = rolls.flatMap((roll, rollIndex) =>
    readAmendments(roll).flatMap(({ revision }, index) => {
      const amendment = rollViews[rollIndex]?.amendments[index];
      return amendment ? [{ revision, reason: roll.reason, amendment }] : [];
    }),
  );
  const revisions = await db().revision.findMany({
    where: { postId },
    orderBy: { number: "asc" },
    include: { editor: { select: { name: true } }, post: { select: { author: { select: { name: true } } } } },
  });

  let previous: Source | null = null;
  return revisionsInSight(seat, post, revisions, rolls).map((revision, index) => {
    const original = index === 0;
    const readable = readsRevision(seat, revision);
    const hasText = readable && revision.kind !== "rolls";
    const before = previous ?? revision;
    if (hasText) previous = revision;
    return {
      number: index + 1,
      kind: original ? "written" : (revision.kind as RevisionKind),
      editorName: original ? revision.post.author.name : revision.editor.name,
      at: original ? post.createdAt : revision.createdAt,
      reason: readable && !original ? revision.reason : null,
      sealed: revision.sealed,
      canSeal: isGm(seat) && !revision.sealed && revision.audience !== null,
      changes: hasText
        ? { text: wordDiff(before.text, revision.text), notes: wordDiff(before.notes, revision.notes) }
        : null,
      rolls: amendments
        .filter((one) => one.revision === revision.number)
        .map(({ reason, amendment }) => ({ reason, amendment })),
    };
  });
}
