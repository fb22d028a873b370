import { isGm, type Seat } from "@/lib/policy/seat";
import { seesPost } from "@/lib/policy/sight";
import { db, type Post, type Transaction } from "@/lib/server/db/client";
import { untilTableChanges } from "@/lib/server/db/remember";
import type { Source } from "@/lib/server/posts/content";
import type { PostTable } from "@/lib/server/posts/open";
import { changesMeaning } from "./edits";
import type { NotificationKind } from "./kinds";
import { mentionedIn } from "./mentions";
import { notifyEach } from "./notify";
import { passAskingToPost } from "./verdicts";

/** Tells of a post as it appears. One that is held appears when it is released, and until then only GMs are told. */
export async function announcePost(tx: Transaction, table: PostTable, source: Source, pending = false): Promise<void> {
  const { held } = table.post;
  const asked = pending ? await passAskingToPost(tx, table) : new Set();
  const mentioned = held ? new Set<string>() : mentionedIn(wholeText(source), await mentionable(table));
  await announce(tx, table, mentioned, (seat) => {
    if (asked.has(seat.accountId)) return [];
    if (held) return ["submitted"];
    return pending && isGm(seat) ? ["submitted", "posted"] : ["posted"];
  });
}

/** Tells those whom the new text names for the first time, and, if its meaning changed, those who read the old one. */
export async function announceEdit(tx: Transaction, table: PostTable, before: Source, after: Source): Promise<void> {
  if (table.post.held) return;
  const [oldText, newText] = [wholeText(before), wholeText(after)];
  const characters = await mentionable(table);
  const mentioned = mentionedIn(newText, characters);
  for (const id of mentionedIn(oldText, characters)) mentioned.delete(id);
  const misled = changesMeaning(oldText, newText) ? await upToDateWith(tx, table.post) : new Set();
  await announce(tx, table, mentioned, ({ accountId }) => (misled.has(accountId) ? ["edited"] : []));
}

function announce(
  tx: Transaction,
  table: PostTable,
  mentioned: Set<string>,
  otherReasons: (seat: Seat) => NotificationKind[],
): Promise<void> {
  const { post } = table;
  return notifyEach(tx, table, { type: "post", id: post.id }, (seat) => {
    if (seat.accountId === post.authorId || !seesPost(seat, post)) return [];
    const named = seat.characterIds.some((id) => id !== post.characterId && mentioned.has(id));
    return named ? ["mentioned", ...otherReasons(seat)] : otherReasons(seat);
  });
}

function wholeText({ text, notes }: Source): string {
  return `${text}\n\n${notes}`;
}

function mentionable({ campaign }: PostTable): Promise<{ id: string; name: string }[]> {
  const where = { campaignId: campaign.id, ownerId: { not: null } };
  return untilTableChanges(campaign, ["mentionable"], () =>
    db().character.findMany({ where, select: { id: true, name: true } }),
  );
}

/** The accounts that have read the post or written after it, less those with news of it still unread. */
async function upToDateWith(tx: Transaction, { id, sceneId, seq }: Post): Promise<Set<string>> {
  const marks = await tx.readMark.findMany({ where: { sceneId, seq: { gte: seq } } });
  const replies = await tx.post.groupBy({ by: ["authorId"], where: { sceneId, seq: { gt: seq } } });
  const accountIds = new Set([...marks.map(({ accountId }) => accountId), ...replies.map(({ authorId }) => authorId)]);
  const waiting = await tx.notification.findMany({ where: { subjectId: id, read: false, muted: false } });
  for (const { accountId } of waiting) accountIds.delete(accountId);
  return accountIds;
}
