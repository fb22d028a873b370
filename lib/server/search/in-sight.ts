import { seesNote, seesPost, seesRoll, seesScene } from "@/lib/policy/sight";
import type { Table } from "@/lib/server/campaigns/table";
import { db, type Post, type PrivateNote, type Scene } from "@/lib/server/db/client";

/** A post, or a private note on it. */
export interface Found {
  id: string;
  post: Post;
  note: PrivateNote | null;
  scene: Scene;
  /** It has a roll that the seat can see. */
  rolled: boolean;
}

/** Those of the texts that the seat may read, in the order given. */
export async function textsInSight({ campaign, seat }: Table, ids: string[]): Promise<Found[]> {
  const notes = await db().privateNote.findMany({ where: { id: { in: ids } } });
  const posts = await db().post.findMany({
    where: { id: { in: [...ids, ...notes.map(({ postId }) => postId)] } },
    include: { scene: true, rolls: { select: { ownerId: true, audience: true, hidden: true } } },
  });
  return ids.flatMap((id) => {
    const note = notes.find((one) => one.id === id) ?? null;
    const post = posts.find((one) => one.id === (note?.postId ?? id));
    if (post?.scene.campaignId !== campaign.id || !seesScene(seat, post.scene) || !seesPost(seat, post)) return [];
    if (note && !seesNote(seat, note, post)) return [];
    return { id, post, note, scene: post.scene, rolled: post.rolls.some((roll) => seesRoll(seat, roll)) };
  });
}
