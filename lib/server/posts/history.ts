import { z } from "zod";
import { renderText } from "@/lib/narration/render";
import { renderedDiff, type RenderedPiece } from "@/lib/narration/rendered-diff";
import type { TextStyle } from "@/lib/narration/style";
import { wordDiff } from "@/lib/narration/word-diff";
import { storeAudience } from "@/lib/policy/audience";
import { isGm } from "@/lib/policy/seat";
import { readsRevision, seesReplacedNote, seesRoll } from "@/lib/policy/sight";
import { Refusal } from "@/lib/refusal";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { textStyleOf } from "@/lib/server/campaigns/conventions";
import { loadNames } from "@/lib/server/campaigns/names";
import { db, type PrivateNote } from "@/lib/server/db/client";
import { id } from "@/lib/server/input";
import { readAmendments } from "@/lib/server/rolls/stored";
import { type AmendmentView, viewRolls } from "@/lib/server/rolls/views";
import { openNote, openPost, type PostTable } from "./open";
import type { RevisionKind } from "./revise";
import { revisionsInSight } from "./revisions-in-sight";

const PAGE_LENGTH = 10;

export const historyQuery = z.object({
  before: z.coerce.number().int().min(2).optional().describe("The `next` of the page before"),
  noteId: id.optional().describe("For the revisions of this private note, and not of its post"),
});

export type Diff = RenderedPiece[];

interface RevisionHead {
  /** Counts only the revisions that the viewer may know of. */
  number: number;
  kind: RevisionKind;
  editorName: string;
  at: Date;
  reason: string | null;
  sealed: boolean;
  canSeal: boolean;
  rolls: { reason: string; amendment: AmendmentView }[];
}

export interface RevisionView extends RevisionHead {
  /** Against the last text that the viewer may read. Null when this one is sealed, or the text did not change. */
  changes: { text: Diff; notes: Diff } | null;
}

/** The latest few revisions, oldest first. Texts are compared as they were typed, or else as they are `rendered`. */
export async function getHistory(
  viewer: Viewer,
  postId: string,
  { before = Infinity, noteId, rendered = false }: z.output<typeof historyQuery> & { rendered?: boolean } = {},
): Promise<RevisionView[]> {
  const diff = rendered ? diffAsRead : wordDiff;
  if (noteId) return noteHistory(await openNote(viewer, postId, noteId), before, diff);
  const table = await openPost(viewer, postId);
  const page = (await listRevisions(table)).filter(({ head }) => head.number < before).slice(-PAGE_LENGTH);
  const sources = await db().revision.findMany({
    where: { postId, number: { in: page.flatMap(({ compares }) => compares ?? []) } },
    select: { number: true, text: true, notes: true },
  });
  const style = textStyleOf(table.campaign, table.scene);
  return page.map(({ head, compares = [] }) => {
    const [old, now] = compares.map((stored) => sources.find(({ number }) => number === stored));
    if (!old || !now) return { ...head, changes: null };
    const notes = diff(old.notes, now.notes, { ...style, mode: "markdown" });
    return { ...head, changes: { text: diff(old.text, now.text, style), notes } };
  });
}

/** As for a post, the first text that the seat may see stands as the original. */
async function noteHistory(
  { campaign, scene, seat, note }: PostTable & { note: PrivateNote },
  before: number,
  diff: typeof diffAsRead,
): Promise<RevisionView[]> {
  const where = { noteId: note.id, revision: { lt: note.revision } };
  const all = await db().replacedNote.findMany({ where, orderBy: { revision: "asc" }, omit: { text: true } });
  const replaced = all.filter((one) => seesReplacedNote(seat, one, note));
  const page = [...replaced, note]
    .map(({ revision, audience }, index) => ({ revision, audience, number: index + 1, previous: replaced[index - 1] }))
    .filter(({ number }) => number < before)
    .slice(-PAGE_LENGTH);
  const compared = page.flatMap(({ revision, previous }) => [revision, previous?.revision ?? revision]);
  const sources = await db().replacedNote.findMany({ where: { noteId: note.id, revision: { in: compared } } });
  const textOf = (revision: number): string => (sources.find((one) => one.revision === revision) ?? note).text;
  const editorName = (await loadNames([{ accountIds: [note.authorId] }])).account(note.authorId);
  const style = textStyleOf(campaign, scene);
  const forGms = storeAudience([]);
  return page.map(({ revision, audience, number, previous }) => ({
    ...{ number, editorName, reason: null, rolls: [] },
    sealed: audience === forGms && note.audience !== forGms,
    canSeal: isGm(seat) && audience !== forGms && revision < note.revision,
    kind: previous ? "edited" : "written",
    at: previous?.replacedAt ?? note.createdAt,
    changes: { text: diff(textOf(previous?.revision ?? revision), textOf(revision), style), notes: [] },
  }));
}

/** What to ask for as `before`, to get the revisions earlier than these. */
export function earlierThan([oldest]: RevisionView[]): number | null {
  return oldest && oldest.number > 1 ? oldest.number : null;
}

/** The numbers of the revisions whose text the viewer may read, oldest first. */
export async function listReadableRevisions(viewer: Viewer, postId: string): Promise<number[]> {
  const revisions = await listRevisions(await openPost(viewer, postId));
  return revisions.filter(({ compares }) => compares).map(({ head }) => head.number);
}

/**
 * The first that the seat may see stands as the original, so nothing hints at earlier ones. One with a text that it may
 * read `compares` two rows, by their stored numbers.
 */
async function listRevisions({ seat, post }: PostTable): Promise<{ head: RevisionHead; compares?: number[] }[]> {
  const where = { postId: post.id };
  const rolls = (await db().roll.findMany({ where, orderBy: { seq: "asc" } })).filter((roll) => seesRoll(seat, roll));
  const rollViews = await viewRolls(seat, rolls);
  const amendments = rolls.flatMap((roll, rollIndex) =>
    readAmendments(roll).flatMap(({ revision }, index) => {
      const amendment = rollViews[rollIndex]?.amendments[index];
      return amendment ? [{ revision, reason: roll.reason, amendment }] : [];
    }),
  );
  const revisions = await db().revision.findMany({
    where,
    orderBy: { number: "asc" },
    omit: { text: true, notes: true },
    include: { editor: { select: { name: true } }, post: { select: { author: { select: { name: true } } } } },
  });

  let previous: number | null = null;
  return revisionsInSight(seat, post, revisions, rolls).map((revision, index) => {
    const original = index === 0;
    const readable = readsRevision(seat, revision);
    const head: RevisionHead = {
      number: index + 1,
      kind: original ? "written" : (revision.kind as RevisionKind),
      editorName: original ? revision.post.author.name : revision.editor.name,
      at: original ? post.createdAt : revision.createdAt,
      reason: readable && !original ? revision.reason : null,
      sealed: revision.sealed,
      canSeal: isGm(seat) && !revision.sealed && revision.audience !== null,
      rolls: amendments
        .filter((one) => one.revision === revision.number)
        .map(({ reason, amendment }) => ({ reason, amendment })),
    };
    if (!readable || revision.kind === "rolls") return { head };
    const compares = [previous ?? revision.number, revision.number];
    previous = revision.number;
    return { head, compares };
  });
}

function diffAsRead(before: string, after: string, style: TextStyle): Diff {
  try {
    return renderedDiff(renderText(before, style).html, renderText(after, style).html);
  } catch (error) {
    // An old text that today's renderer refuses must still be readable.
    if (error instanceof Refusal) return wordDiff(before, after);
    throw error;
  }
}
