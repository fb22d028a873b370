import { canEditNote, canEditPost, canReviewPost, canTendPost } from "@/lib/policy/acts";
import { postStatus, type PostStatus } from "@/lib/policy/post-status";
import type { Seat } from "@/lib/policy/seat";
import { isAuthorOrGm, seesNote, seesReplacedNote, seesRoll } from "@/lib/policy/sight";
import { freezes } from "@/lib/policy/state";
import { type AudienceView, loadNames } from "@/lib/server/campaigns/names";
import { type Campaign, db, type Post, type Roll } from "@/lib/server/db/client";
import { readAmendments } from "@/lib/server/rolls/stored";
import { rollMentions, rollView, type RollView } from "@/lib/server/rolls/views";
import { revisionsInSight } from "./revisions-in-sight";
import { postMentions, type Speaker, speakerOf } from "./speaker";

export interface PrivateNoteView {
  id: string;
  authorName: string;
  audience: AudienceView;
  html: string;
  /** Counts only the revisions that the viewer may know of. */
  revision: number;
  canEdit: boolean;
}

export interface PostView {
  id: string;
  sceneId: string;
  speaker: Speaker;
  authorName: string;
  standIn: boolean;
  audience: AudienceView;
  status: PostStatus;
  held: boolean;
  takenDown: boolean;
  /** Counts only the revisions that the viewer may know of. */
  revision: number;
  hasHistory: boolean;
  html: string;
  notesHtml: string;
  returnNote: string | null;
  rolls: RollView[];
  privateNotes: PrivateNoteView[];
  can: { edit: boolean; tend: boolean; review: boolean; report: boolean };
  createdAt: Date;
}

/** For posts that the seat can see. It takes the same few queries for one post as for a page of them. */
export async function viewPosts(seat: Seat, posts: Post[], campaign?: Campaign): Promise<PostView[]> {
  if (posts.length === 0) return [];
  const where = { postId: { in: posts.map(({ id }) => id) } };
  const rolls = await db().roll.findMany({ where, orderBy: { seq: "asc" } });
  const notes = await db().privateNote.findMany({ where, orderBy: { position: "asc" }, omit: { text: true } });
  const revised = posts.filter(({ revision }) => revision > 1).map(({ id }) => id);
  const revisions =
    revised.length === 0
      ? []
      : await db().revision.findMany({
          where: { postId: { in: revised } },
          select: { postId: true, number: true, kind: true, audience: true },
          orderBy: { number: "asc" },
        });
  const edited = notes.filter(({ revision }) => revision > 1).map(({ id }) => id);
  const replaced =
    edited.length === 0
      ? []
      : await db().replacedNote.findMany({
          where: { noteId: { in: edited } },
          select: { noteId: true, audience: true },
        });
  const names = await loadNames(
    [
      ...posts.map(postMentions),
      ...rolls.map(rollMentions),
      ...notes.map((note) => ({ accountIds: [note.authorId], audiences: [note.audience] })),
    ],
    campaign,
  );

  const live = !freezes(seat.halt);
  return posts.map((post) => {
    const ofPost = <Row extends { postId: string | null }>(rows: Row[]): Row[] =>
      rows.filter(({ postId }) => postId === post.id);
    const own = seat.accountId === post.authorId;
    const insider = isAuthorOrGm(seat, post);
    const [, ...changes] = revisionsInSight(seat, post, ofPost(revisions), ofPost(rolls));
    const judged = ofPost(rolls)
      .filter(isUnderVerdict)
      .map((roll) => ({ visible: seesRoll(seat, roll), pending: roll.pending, amended: roll.amended }));
    const status = postStatus(
      post,
      judged,
      changes.some(({ kind }) => kind === "amended"),
    );
    return {
      id: post.id,
      sceneId: post.sceneId,
      speaker: speakerOf(post, names),
      authorName: names.account(post.authorId),
      standIn: post.standIn,
      audience: names.audience(post.audience),
      status,
      held: post.held,
      takenDown: post.takenDown,
      revision: insider ? post.revision : changes.length + 1,
      hasHistory: post.takenDown ? own : changes.length > 0 || (post.deleted && insider),
      html: post.html,
      notesHtml: post.notesHtml,
      returnNote: insider && status === "returned" ? post.returnNote : null,
      rolls: ofPost(rolls)
        .filter((roll) => seesRoll(seat, roll))
        .map((roll) => rollView(seat, roll, names)),
      privateNotes: ofPost(notes)
        .filter((note) => seesNote(seat, note, post))
        .map((note) => ({
          id: note.id,
          authorName: names.account(note.authorId),
          audience: names.audience(note.audience),
          html: note.html,
          revision: 1 + replaced.filter((one) => one.noteId === note.id && seesReplacedNote(seat, one, note)).length,
          canEdit: live && canEditNote(seat, note, post),
        })),
      can: {
        edit: live && canEditPost(seat, post),
        tend: live && canTendPost(seat, post),
        review: live && canReviewPost(seat, post),
        report: seat.accountId !== null && !own && !post.deleted,
      },
      createdAt: post.createdAt,
    };
  });
}

function isUnderVerdict(roll: Roll): boolean {
  return roll.selfNarrated || readAmendments(roll).some(({ revision }) => revision !== null);
}
