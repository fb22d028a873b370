import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { loadNames } from "@/lib/server/campaigns/names";
import { sitAt } from "@/lib/server/campaigns/table";
import { campaignView, type CampaignView } from "@/lib/server/campaigns/views";
import { type Campaign, db } from "@/lib/server/db/client";
import { type PostView, viewPosts } from "@/lib/server/posts/views";
import { type RollView, viewRolls } from "@/lib/server/rolls/views";
import { awaitingPostIds, awaitingRolls, countAwaiting } from "./awaiting";

const MOST_SHOWN = 100;

export type QueueItem = { id: string; sceneTitle: string } & (
  { type: "post"; post: PostView } | { type: "roll"; roll: RollView; postDeleted: boolean }
);

/** One player's unjudged work in one campaign, oldest first, so that a roll is judged beside the others they made. */
export interface QueueGroup {
  campaign: CampaignView;
  playerId: string;
  playerName: string;
  items: QueueItem[];
}

function gmCampaigns(viewer: Viewer): Promise<Campaign[]> {
  return db().campaign.findMany({
    where: { memberships: { some: { accountId: signedIn(viewer).id, role: "gm" } } },
    orderBy: { createdAt: "asc" },
  });
}

/** Null for someone who is a GM nowhere. */
export async function countQueue(viewer: Viewer): Promise<number | null> {
  const ids = (await gmCampaigns(viewer)).map(({ id }) => id);
  return ids.length > 0 ? countAwaiting(ids) : null;
}

export async function getQueue(viewer: Viewer): Promise<QueueGroup[]> {
  const groups = await Promise.all((await gmCampaigns(viewer)).map((campaign) => campaignQueue(viewer, campaign)));
  return groups.flat();
}

async function campaignQueue(viewer: Viewer, campaign: Campaign): Promise<QueueGroup[]> {
  const table = await sitAt(viewer, campaign);
  const oldest = {
    orderBy: { createdAt: "asc" },
    take: MOST_SHOWN,
    include: { scene: { select: { title: true } } },
  } as const;
  const ids = await awaitingPostIds(campaign.id);
  const posts = await db().post.findMany({ where: { id: { in: ids } }, ...oldest });
  const rolls = await db().roll.findMany({ where: awaitingRolls([campaign.id]), ...oldest });
  const postViews = await viewPosts(table.seat, posts);
  const rollViews = await viewRolls(table.seat, rolls);

  const entries = [
    ...posts.flatMap(({ id, authorId, scene, createdAt }, index) => {
      const post = postViews[index];
      return post
        ? [{ playerId: authorId, createdAt, item: { id, sceneTitle: scene.title, type: "post" as const, post } }]
        : [];
    }),
    ...rolls.flatMap(({ id, ownerId, scene, createdAt, postId }, index) => {
      const roll = rollViews[index];
      const about = { id, sceneTitle: scene.title, type: "roll" as const, postDeleted: postId !== null };
      return roll ? [{ playerId: ownerId, createdAt, item: { ...about, roll } }] : [];
    }),
  ].sort((one, other) => one.createdAt.getTime() - other.createdAt.getTime());

  const playerIds = [...new Set(entries.map(({ playerId }) => playerId))];
  const names = await loadNames([{ accountIds: playerIds }]);
  return playerIds.map((playerId) => ({
    campaign: campaignView(table),
    playerId,
    playerName: names.account(playerId),
    items: entries.filter((entry) => entry.playerId === playerId).map(({ item }) => item),
  }));
}
