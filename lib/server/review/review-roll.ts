import { seesRoll } from "@/lib/policy/sight";
import { invalid } from "@/lib/refusal";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { asGm, seatOf } from "@/lib/server/campaigns/table";
import { type Post, type Roll, type Transaction, writeCampaign } from "@/lib/server/db/client";
import { stopAskingAboutRoll, stopAskingForVerdict } from "@/lib/server/notifications/verdicts";
import { addRevision } from "@/lib/server/posts/revise";
import { amendRoll, changedTerms } from "@/lib/server/rolls/amend";
import type { RollReviewInput } from "@/lib/server/rolls/inputs";
import { openRoll } from "@/lib/server/rolls/open";
import { tellOfRoll } from "@/lib/server/rolls/tell";

/** A verdict on one roll, wherever it is: unposted, posted, or left behind by a deleted post. */
export async function reviewRoll(viewer: Viewer, rollId: string, input: RollReviewInput): Promise<void> {
  const table = await asGm(viewer, openRoll, rollId);
  const { campaign, gm } = table;
  const { reason } = input;
  if (input.verdict === "amend" && !reason) invalid("reasonRequired", "reason");

  await writeCampaign(campaign.id, async (tx) => {
    const roll = await tx.roll.findUniqueOrThrow({ where: { id: rollId } });
    const terms = changedTerms(roll, input);
    if (input.verdict === "amend" && !terms) invalid("nothingChanged", "reason");
    if (input.verdict === "approve" && terms) invalid("changesNeedAmend", "verdict");
    if (!terms && !roll.pending) return;

    const post = await postThatShows(tx, roll);
    if (terms) {
      const revision = post && (await addRevision(tx, { ...table, post }, gm, "amended", null, reason));
      await amendRoll(tx, table, gm, roll, terms, { reason, revision });
    } else {
      await tx.roll.update({ where: { id: rollId }, data: { pending: false } });
    }
    await stopAskingAboutRoll(tx, roll);
    if (post) await settlePost(tx, post);
    await tellOfRoll(tx, table, roll, roll.ownerId, terms ? "amended" : "approved");
  });
}

/** The roll's post, unless it is deleted or its author does not know of the roll. */
async function postThatShows(tx: Transaction, roll: Roll): Promise<Post | null> {
  const post = roll.postId ? await tx.post.findUnique({ where: { id: roll.postId } }) : null;
  return post && !post.deleted && seesRoll(await seatOf(tx, roll.campaignId, post.authorId), roll) ? post : null;
}

/** A post that waited only on its rolls is judged with the last of them. */
async function settlePost(tx: Transaction, post: Post): Promise<void> {
  if (post.held || post.rewritten || post.verdict === "returned") return;
  const rolls = await tx.roll.findMany({
    where: { postId: post.id, hidden: false },
    select: { pending: true, amended: true },
  });
  if (rolls.some(({ pending }) => pending)) return;
  const amended = post.verdict === "amended" || rolls.some((roll) => roll.amended);
  await tx.post.update({ where: { id: post.id }, data: { verdict: amended ? "amended" : "approved" } });
  await stopAskingForVerdict(tx, post.id);
}
