import { db, type Post, type Prisma } from "@/lib/server/db/client";

const WITH_GM = [{ held: true }, { rewritten: true }];
export const RETURNED = { rewritten: false, verdict: "returned" };

/** The scenes with a post of any of these kinds. Each kind has an index by scene, so no other post is read. */
export async function scenesWith(campaignIds: string[], kinds: Prisma.PostWhereInput[]): Promise<string[]> {
  const scenes = await db().scene.findMany({
    where: { campaignId: { in: campaignIds }, OR: kinds.map((kind) => ({ posts: { some: kind } })) },
    select: { id: true },
  });
  return scenes.map(({ id }) => id);
}

async function postsOf(
  campaignIds: string[],
  kinds: Prisma.PostWhereInput[],
): Promise<Pick<Post, "id" | "verdict" | "rewritten">[]> {
  const sceneIds = await scenesWith(campaignIds, kinds);
  const rolls = await db().roll.findMany({
    where: { campaignId: { in: campaignIds }, pending: true },
    select: { postId: true },
  });
  const postIds = rolls.flatMap(({ postId }) => postId ?? []);
  // A query for each: one for them all would read every post of those scenes.
  const filters = [
    ...(sceneIds.length > 0 ? kinds.map((kind) => ({ ...kind, sceneId: { in: sceneIds } })) : []),
    ...(postIds.length > 0 ? [{ id: { in: postIds } }] : []),
  ];
  const select = { id: true, verdict: true, rewritten: true };
  const found = await Promise.all(
    filters.map((one) => db().post.findMany({ where: { ...one, deleted: false }, select })),
  );
  return [...new Map(found.flat().map((post) => [post.id, post])).values()];
}

/** Those that wait on a GM's verdict, and those that wait on their author's rewrite. */
export async function awaitingPostIds(campaignId: string): Promise<string[]> {
  return (await postsOf([campaignId], [...WITH_GM, RETURNED])).map(({ id }) => id);
}

export function awaitingRolls(campaignIds: string[]): Prisma.RollWhereInput {
  return { campaignId: { in: campaignIds }, pending: true, OR: [{ postId: null }, { post: { deleted: true } }] };
}

/** A returned post waits on its author, and is not counted. */
export async function countAwaiting(campaignIds: string[]): Promise<number> {
  const posts = await postsOf(campaignIds, WITH_GM);
  const withGm = posts.filter(({ rewritten, verdict }) => rewritten || verdict !== "returned");
  return withGm.length + (await db().roll.count({ where: awaitingRolls(campaignIds) }));
}
