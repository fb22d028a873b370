import { isGm } from "@/lib/policy/seat";
import { gmIdsOf } from "@/lib/server/campaigns/members";
import type { Notification, Roll, Transaction } from "@/lib/server/db/client";
import type { PostTable } from "@/lib/server/posts/open";
import type { SceneTable } from "@/lib/server/scenes/open";
import { notify } from "./notify";

// A GM has one unread notification at most for a player's rolls and the post that they join.

export function askForVerdict(tx: Transaction, table: PostTable): Promise<void> {
  return notify(tx, table, "submitted", { type: "post", id: table.post.id }, isGm);
}

/** Not a GM who has yet to read of an earlier roll that will join the same post. */
export async function askForRollVerdict(tx: Transaction, table: SceneTable, roll: Roll): Promise<void> {
  if (!roll.pending || roll.quiet) return;
  const unread = await unreadOfRolls(tx, roll.sceneId, roll.ownerId);
  const subject = { type: "roll", id: roll.id } as const;
  await notify(
    tx,
    table,
    "submitted",
    subject,
    (seat) => isGm(seat) && !unread.some(({ accountId }) => accountId === seat.accountId),
  );
}

/**
 * For just before its author's rolls join a new post. A GM's unread notification of them becomes the post's, with no
 * further mail. Returns those GMs' accounts. One who has looked, and left the rolls pending, is waiting for the post.
 */
export async function passAskingToPost(tx: Transaction, { campaign, post }: PostTable): Promise<Set<string>> {
  // One who has stood down since may not see the post.
  const gmIds = await gmIdsOf(tx, campaign.id);
  const asked = (await unreadOfRolls(tx, post.sceneId, post.authorId)).filter(({ accountId }) =>
    gmIds.includes(accountId),
  );
  const latest = new Map(asked.map(({ accountId, id }) => [accountId, id]));
  await tx.notification.updateMany({
    where: { id: { in: [...latest.values()] } },
    data: { subject: "post", subjectId: post.id, createdAt: post.createdAt },
  });
  return new Set(latest.keys());
}

/** For a roll that has just been judged. Its notification may stand for later ones too, so it passes to the next. */
export async function stopAskingAboutRoll(tx: Transaction, { id, campaignId, sceneId, ownerId }: Roll): Promise<void> {
  const [next] = await rollsAskedAbout(tx, sceneId, ownerId);
  if (next) {
    const covered = (await unreadOfRolls(tx, sceneId, ownerId)).map(({ accountId }) => accountId);
    const accountId = { in: await gmIdsOf(tx, campaignId), notIn: covered };
    await tx.notification.updateMany({
      where: { subjectId: id, kind: "submitted", read: false, accountId },
      data: { subjectId: next },
    });
  }
  await stopAskingForVerdict(tx, id);
}

/** Once a post or a roll is judged, or a post deleted, no GM is asked about it any more. */
export async function stopAskingForVerdict(tx: Transaction, subjectId: string): Promise<void> {
  await tx.notification.updateMany({ where: { subjectId, kind: "submitted" }, data: { read: true } });
}

/** The ids of a player's unposted rolls that still wait, oldest first. */
async function rollsAskedAbout(tx: Transaction, sceneId: string, ownerId: string): Promise<string[]> {
  const rolls = await tx.roll.findMany({
    where: { sceneId, ownerId, postId: null, pending: true, quiet: false },
    select: { id: true },
    orderBy: { seq: "asc" },
  });
  return rolls.map(({ id }) => id);
}

/** Oldest first. */
async function unreadOfRolls(tx: Transaction, sceneId: string, ownerId: string): Promise<Notification[]> {
  return tx.notification.findMany({
    where: { subjectId: { in: await rollsAskedAbout(tx, sceneId, ownerId) }, kind: "submitted", read: false },
    orderBy: { createdAt: "asc" },
  });
}
