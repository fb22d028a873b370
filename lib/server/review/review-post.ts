import { covers, readAudience, storeAudience } from "@/lib/policy/audience";
import { seesRoll } from "@/lib/policy/sight";
import { invalid } from "@/lib/refusal";
import type { Person, Viewer } from "@/lib/server/accounts/viewer";
import { asGm, seatOf } from "@/lib/server/campaigns/table";
import { type Post, type Transaction, writeCampaign } from "@/lib/server/db/client";
import { announcePost } from "@/lib/server/notifications/announce";
import { notify } from "@/lib/server/notifications/notify";
import { stopAskingForVerdict } from "@/lib/server/notifications/verdicts";
import { type Content, currentSource } from "@/lib/server/posts/content";
import type { PostReviewInput } from "@/lib/server/posts/inputs";
import { openPost, type PostTable, requireCurrent } from "@/lib/server/posts/open";
import { addRevision, changedContent } from "@/lib/server/posts/revise";
import { amendRoll, changedTerms } from "@/lib/server/rolls/amend";
import { takePlace } from "@/lib/server/scenes/open";

/** A verdict on the revision that the GM read. Approving or amending a post judges its rolls with it. */
export async function reviewPost(viewer: Viewer, postId: string, input: PostReviewInput): Promise<void> {
  const opened = await asGm(viewer, openPost, postId);
  const { gm } = opened;
  if (input.verdict !== "approve" && !input.reason) invalid("reasonRequired", "reason");
  if (input.verdict !== "amend" && (input.text !== undefined || input.notes !== undefined || input.rolls.length > 0)) {
    invalid("changesNeedAmend", "verdict");
  }
  const content = input.verdict === "amend" ? await changedContent(gm, opened, input) : null;

  await writeCampaign(opened.campaign.id, async (tx) => {
    const table = { ...opened, post: await requireCurrent(tx, opened.post, input.revision) };
    if (input.verdict === "return") return recordVerdict(tx, table, "returned", input.reason);

    const { post } = table;
    const amended = input.verdict === "amend" && (await amend(tx, table, gm, content, input));
    const { count: judged } = await tx.roll.updateMany({ where: { postId, pending: true }, data: { pending: false } });
    const awaited = judged > 0 || post.held || post.rewritten || post.verdict === "returned";
    if (amended) await recordVerdict(tx, table, "amended", null);
    else if (awaited || (input.verdict === "approve" && post.verdict === null))
      await recordVerdict(tx, table, "approved", null);
    if (!post.held) return;
    await release(tx, post);
    await announcePost(tx, { ...table, post: { ...post, held: false } }, await currentSource(tx, postId));
  });
}

/** A held post takes the end of the scene, with the open rolls that a GM made on it meanwhile. */
async function release(tx: Transaction, { id, sceneId, authorId, audience, createdAt }: Post): Promise<void> {
  await tx.post.update({ where: { id }, data: { held: false, seq: await takePlace(tx, sceneId) } });
  await tx.roll.updateMany({
    where: {
      postId: id,
      ownerId: authorId,
      rollerId: { not: authorId },
      audience: storeAudience([]),
      createdAt: { gte: createdAt },
    },
    data: { audience },
  });
}

async function recordVerdict(
  tx: Transaction,
  table: PostTable,
  verdict: "approved" | "amended" | "returned",
  returnNote: string | null,
): Promise<void> {
  const { id, authorId } = table.post;
  await tx.post.update({ where: { id }, data: { verdict, returnNote, rewritten: false } });
  await stopAskingForVerdict(tx, id);
  await notify(tx, table, verdict, { type: "post", id }, (seat) => seat.role !== null && seat.accountId === authorId);
}

/** Returns whether the post's author can tell that anything changed: a hidden roll is amended behind the screen. */
async function amend(
  tx: Transaction,
  table: PostTable,
  gm: Person,
  content: Content | null,
  input: PostReviewInput,
): Promise<boolean> {
  const { campaign, post } = table;
  const rolls = await tx.roll.findMany({ where: { postId: post.id } });
  const author = await seatOf(tx, campaign.id, post.authorId);
  if (new Set(input.rolls.map(({ id }) => id)).size < input.rolls.length) invalid("invalidValue", "rolls");
  const changes = input.rolls.flatMap((change) => {
    const roll = rolls.find(({ id }) => id === change.id) ?? invalid("rollNotOnPost", "rolls");
    const terms = changedTerms(roll, change);
    return terms ? [{ roll, terms, known: seesRoll(author, roll) }] : [];
  });
  if (!content && changes.length === 0) invalid("nothingChanged", "reason");

  const known = content !== null || changes.some((change) => change.known);
  const revision = known ? await addRevision(tx, table, gm, "amended", content, input.reason) : null;
  for (const { roll, terms, known: rollKnown } of changes) {
    // The reason is about the post, so it does not travel with a roll that more people see.
    const shared = roll.hidden || covers(readAudience(post.audience), readAudience(roll.audience));
    await amendRoll(tx, table, gm, roll, terms, {
      reason: shared ? input.reason : "",
      revision: rollKnown ? revision : null,
    });
  }
  return known;
}
