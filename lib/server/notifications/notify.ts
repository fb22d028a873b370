import type { Seat } from "@/lib/policy/seat";
import { seesCampaign, seesScene } from "@/lib/policy/sight";
import { seatOf } from "@/lib/server/campaigns/table";
import type { Transaction } from "@/lib/server/db/client";
import type { SceneTable } from "@/lib/server/scenes/open";
import { newId } from "@/lib/server/site/random";
import type { NotificationKind, Subject } from "./kinds";
import { listenersOf } from "./seats";
import { inSight } from "./sight";

export type { NotificationKind };

/** Something new turned up at an old place in the scene. */
export const IN_PLACE_KINDS: NotificationKind[] = ["rolled", "noted", "revealed"];

interface Notice {
  campaignId: string;
  sceneId: string | null;
  kind: NotificationKind;
  subject: Subject;
}

/** Tells each member and follower who can see the scene and passes `concerns`, except whoever is acting. */
export async function notify(
  tx: Transaction,
  { campaign, scene, seat: actor }: SceneTable,
  kind: NotificationKind,
  subject: Subject,
  concerns: (seat: Seat) => boolean,
): Promise<void> {
  const told = [...(await listenersOf(tx, campaign.id))].filter(
    ([accountId, seat]) =>
      accountId !== actor.accountId && seesCampaign(seat, campaign) && seesScene(seat, scene) && concerns(seat),
  );
  const accountIds = told.map(([accountId]) => accountId);
  await store(tx, { campaignId: campaign.id, sceneId: scene.id, kind, subject }, accountIds);
}

/** Tells those of these accounts who can see the subject, so call it after the change that lets them. */
export async function notifyAccounts(
  tx: Transaction,
  campaignId: string,
  kind: NotificationKind,
  subject: Subject,
  accountIds: readonly string[],
): Promise<void> {
  const campaign = await tx.campaign.findUniqueOrThrow({ where: { id: campaignId } });
  const pointer = { kind, subject: subject.type, subjectId: subject.id };
  const told: string[] = [];
  for (const accountId of new Set(accountIds)) {
    const seat = await seatOf(tx, campaignId, accountId);
    if ((await inSight(tx, { campaign, seat }, [pointer])).length > 0) told.push(accountId);
  }
  if (told.length > 0) await store(tx, { campaignId, sceneId: await sceneOf(tx, subject), kind, subject }, told);
}

async function sceneOf(tx: Transaction, { type, id }: Subject): Promise<string | null> {
  const query = { where: { id }, select: { sceneId: true } } as const;
  if (type === "post") return (await tx.post.findUniqueOrThrow(query)).sceneId;
  if (type === "roll") return (await tx.roll.findUniqueOrThrow(query)).sceneId;
  if (type === "call") return (await tx.call.findUniqueOrThrow(query)).sceneId;
  return type === "scene" ? id : null;
}

async function store(tx: Transaction, { subject, ...notice }: Notice, accountIds: string[]): Promise<void> {
  const row = { ...notice, subject: subject.type, subjectId: subject.id, createdAt: new Date() };
  await tx.notification.createMany({ data: accountIds.map((accountId) => ({ ...row, id: newId(), accountId })) });
}
