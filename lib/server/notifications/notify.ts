import { GUEST_SEAT, type Seat } from "@/lib/policy/seat";
import { seesCampaign, seesScene } from "@/lib/policy/sight";
import { seatOf } from "@/lib/server/campaigns/table";
import type { Transaction } from "@/lib/server/db/client";
import type { SceneTable } from "@/lib/server/scenes/open";
import { newId } from "@/lib/server/site/random";

export type NotificationKind =
  "approved" | "amended" | "returned" | "called" | "decide" | "rolled" | "noted" | "revealed";

/** Something new turned up at an old place in the scene. */
export const IN_PLACE_KINDS: NotificationKind[] = ["rolled", "noted", "revealed"];

export interface Subject {
  type: "post" | "roll" | "call";
  id: string;
}

/** Tells each member and follower who can see the scene and passes `concerns`, except whoever is acting. */
export async function notify(
  tx: Transaction,
  { campaign, scene, seat: actor }: SceneTable,
  kind: NotificationKind,
  subject: Subject,
  concerns: (seat: Seat) => boolean,
): Promise<void> {
  const where = { campaignId: campaign.id };
  const members = await tx.membership.findMany({ where });
  const followers = await tx.follow.findMany({ where });
  const seats = new Map<string, Seat>(followers.map(({ accountId }) => [accountId, { ...GUEST_SEAT, accountId }]));
  for (const { accountId } of members) seats.set(accountId, await seatOf(tx, campaign.id, accountId));

  const told = [...seats].filter(
    ([accountId, seat]) =>
      accountId !== actor.accountId && seesCampaign(seat, campaign) && seesScene(seat, scene) && concerns(seat),
  );
  await tx.notification.createMany({
    data: told.map(([accountId]) => ({
      id: newId(),
      accountId,
      campaignId: campaign.id,
      sceneId: scene.id,
      kind,
      subject: subject.type,
      subjectId: subject.id,
      createdAt: new Date(),
    })),
  });
}
