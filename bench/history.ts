import { DAY_MS } from "@/lib/durations";
import { db, writeCampaign } from "@/lib/server/db/client";
import { catchUp } from "@/lib/server/search/index-texts";
import { POSTS_A_SCENE, type Seeded } from "./seed";

const YEAR_MS = 365 * DAY_MS;

/**
 * Gives a campaign a long past, far quicker than it could be played: copies of its first scene, a year older, which
 * everyone has read and nobody has closed. Their posts have no revisions, and their rolls are not in the ledger.
 */
export async function addHistory({ campaignId, sceneIds, authors }: Seeded, count: number): Promise<void> {
  const scene = await db().scene.findFirstOrThrow({ where: { id: { in: sceneIds } }, orderBy: { position: "asc" } });
  const posts = await db().post.findMany({ where: { sceneId: scene.id }, orderBy: { seq: "asc" } });
  const rolls = await db().roll.findMany({ where: { sceneId: scene.id } });

  for (let copy = 1; copy <= count / POSTS_A_SCENE; copy++) {
    // Enough digits that no real id ends in them by chance.
    const idOf = (id: string): string => id.slice(0, -8) + String(copy).padStart(8, "0");
    const copied = <Row extends { id: string; createdAt: Date }>(row: Row): Row => ({
      ...row,
      id: idOf(row.id),
      createdAt: new Date(+row.createdAt - YEAR_MS),
    });
    const sceneId = idOf(scene.id);
    await writeCampaign(campaignId, async (tx) => {
      await tx.scene.create({ data: { ...copied(scene), position: -copy } });
      await tx.post.createMany({ data: posts.map((post) => ({ ...copied(post), sceneId })) });
      await tx.roll.createMany({
        data: rolls.map((roll) => ({
          ...copied(roll),
          sceneId,
          nonce: idOf(roll.nonce),
          postId: roll.postId && idOf(roll.postId),
        })),
      });
      await tx.readMark.createMany({
        data: authors.map(({ person }) => ({ sceneId, accountId: person.id, seq: scene.lastSeq })),
      });
    });
  }
  await catchUp(campaignId);
}
