import type { Seat } from "@/lib/policy/seat";
import { seesCampaign, seesScene } from "@/lib/policy/sight";
import { seatOf } from "@/lib/server/campaigns/table";
import type { Transaction } from "@/lib/server/db/client";
import type { SceneTable } from "@/lib/server/scenes/open";
import { newId } from "@/lib/server/site/random";
import { isTakedown, mutedTopics, type NotificationKind, type Subject, topicOf } from "./kinds";
import { listenersOf } from "./seats";
import { inSight } from "./sight";

export type { NotificationKind };

/** Something new turned up at an old place in the scene. */
export const IN_PLACE_KINDS: NotificationKind[] = ["rolled", "completed", "noted", "revealed"];

const FEW = 4;

interface Notice {
  campaignId: string;
  sceneId: string | null;
  subject: Subject;
}

interface Recipient {
  accountId: string;
  kinds: NotificationKind[];
}

/** Tells each member and follower who can see the scene and passes `concerns`, except whoever is acting. */
export function notify(
  tx: Transaction,
  table: SceneTable,
  kind: NotificationKind,
  subject: Subject,
  concerns: (seat: Seat) => boolean,
): Promise<void> {
  return notifyEach(tx, table, subject, (seat) => (concerns(seat) ? [kind] : []));
}

/** The same where there may be several reasons to tell someone: they get the first that they have not muted. */
export async function notifyEach(
  tx: Transaction,
  { campaign, scene, seat: actor }: SceneTable,
  subject: Subject,
  reasons: (seat: Seat) => NotificationKind[],
): Promise<void> {
  const told = [...(await listenersOf(tx, campaign.id))]
    .filter(
      ([accountId, seat]) => accountId !== actor.accountId && seesCampaign(seat, campaign) && seesScene(seat, scene),
    )
    .map(([accountId, seat]) => ({ accountId, kinds: reasons(seat) }));
  await store(tx, { campaignId: campaign.id, sceneId: scene.id, subject }, told);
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
  const told: Recipient[] = [];
  for (const accountId of new Set(accountIds)) {
    const seat = await seatOf(tx, campaignId, accountId);
    if ((await inSight(tx, { campaign, seat }, [pointer])).length > 0) told.push({ accountId, kinds: [kind] });
  }
  if (told.length === 0) return;
  await store(tx, { campaignId, sceneId: isTakedown(kind) ? null : await sceneOf(tx, subject), subject }, told);
}

async function sceneOf(tx: Transaction, { type, id }: Subject): Promise<string | null> {
  const query = { where: { id }, select: { sceneId: true } } as const;
  if (type === "post") return (await tx.post.findUniqueOrThrow(query)).sceneId;
  if (type === "roll") return (await tx.roll.findUniqueOrThrow(query)).sceneId;
  if (type === "call") return (await tx.call.findUniqueOrThrow(query)).sceneId;
  return type === "scene" ? id : null;
}

async function store(tx: Transaction, { subject, ...place }: Notice, recipients: Recipient[]): Promise<void> {
  const settings = await tx.notificationSetting.findMany({ where: { campaignId: place.campaignId } });
  const settingOf = new Map(settings.map((setting) => [setting.accountId, setting]));
  const shared = { ...place, subject: subject.type, subjectId: subject.id, createdAt: new Date() };
  const data = recipients.flatMap(({ accountId, kinds }) => {
    const muted = mutedTopics(settingOf.get(accountId));
    const wanted = kinds.find((kind) => !muted.some((topic) => topic === topicOf(kind)));
    // A scene's unread marks rest on some kinds, so those are kept even when muted.
    const kind = wanted ?? kinds.find((one) => IN_PLACE_KINDS.includes(one));
    return kind ? { ...shared, id: newId(), accountId, kind, muted: !wanted, mailed: !wanted } : [];
  });
  // Prisma keeps no plan for `createMany`, and making one takes as long as several inserts.
  if (data.length > FEW) await tx.notification.createMany({ data });
  else for (const one of data) await tx.notification.create({ data: one, select: { id: true } });
}
