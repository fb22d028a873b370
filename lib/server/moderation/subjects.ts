import { db } from "@/lib/server/db/client";

/**
 * What to call accounts, posts, characters and campaigns in the administrator's lists. A post goes by its author, and
 * what belongs to a private campaign has no name.
 */
export async function loadSubjectNames(ids: (string | null)[]): Promise<(id: string | null) => string | null> {
  const id = { in: ids.filter((one) => one !== null) };
  const notPrivate = { visibility: { not: "private" } };
  const named = { id: true, name: true };
  const posts = await db().post.findMany({ where: { id }, select: { id: true, author: { select: { name: true } } } });
  const campaigns = await db().campaign.findMany({ where: { id, ...notPrivate }, select: { id: true, title: true } });
  const rows = [
    ...(await db().account.findMany({ where: { id }, select: named })),
    ...(await db().character.findMany({ where: { id, campaign: notPrivate }, select: named })),
    ...posts.map((post) => ({ id: post.id, name: post.author.name })),
    ...campaigns.map((campaign) => ({ id: campaign.id, name: campaign.title })),
  ];
  return (wanted) => rows.find((row) => row.id === wanted)?.name ?? null;
}
