import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { loadNames } from "@/lib/server/campaigns/names";
import { sitAt } from "@/lib/server/campaigns/table";
import { campaignView, type CampaignView } from "@/lib/server/campaigns/views";
import { type Campaign, db, type Prisma } from "@/lib/server/db/client";
import { type PostView, viewPosts } from "@/lib/server/posts/views";
import { type RollView, viewRolls } from "@/lib/server/rolls/views";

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

/** Each kind is read through its own index. One query for them all, or a filter by campaign, would read every post. */
async function awaitingPosts(campaignIds: string[]): Promise<{ id: string; withGm: boolean }[]> {
  const rolls = await db().roll.findMany({
    where: { campaignId: { in: campaignIds }, pending: true },
    select: { postId: true },
  });
  const kinds: Prisma.PostWhereInput[] = [
    { held: true },
    { rewritten: true },
    { rewritten: false, verdict: "returned" },
    { id: { in: rolls.flatMap(({ postId }) => postId ?? []) } },
  ];
  const select = { id: true, verdict: true, rewritten: true, scene: { select: { campaignId: true } } } as const;
  const found = await Promise.all(
    kinds.map((kind) => db().post.findMany({ where: { ...kind, deleted: false }, select })),
  );
  return [...new Map(found.flat().map((post) => [post.id, post])).values()]
    .filter(({ scene }) => campaignIds.includes(scene.campaignId))
    .map(({ id, verdict, rewritten }) => ({ id, withGm: rewritten || verdict !== "returned" }));
}

function awaitingRolls(campaignIds: string[]): Prisma.RollWhereInput {
  return { campaignId: { in: campaignIds }, pending: true, OR: [{ postId: null }, { post: { deleted: true } }] };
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

/** A returned post waits on its author, and is not counted. */
export async function countAwaiting(campaignIds: string[]): Promise<number> {
  const posts = (await awaitingPosts(campaignIds)).filter(({ withGm }) => withGm);
  return posts.length + (await db().roll.count({ where: awaitingRolls(campaignIds) }));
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
  const ids = (await awaitingPosts([campaign.id])).map(({ id }) => id);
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
