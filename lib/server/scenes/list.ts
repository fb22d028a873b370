import { loadNames } from "@/lib/server/campaigns/names";
import type { Table } from "@/lib/server/campaigns/table";
import { db, type Prisma } from "@/lib/server/db/client";
import { untilCampaignWrite } from "@/lib/server/db/remember";
import { visiblePosts } from "@/lib/server/db/visible";
import { postMentions, speakerOf, type Speaker } from "@/lib/server/posts/speaker";
import { loadParty } from "@/lib/server/turns/party";
import { type WaitedOn, viewWaits } from "@/lib/server/turns/views";
import { findWaits } from "@/lib/server/turns/waits";
import { scenesInSight } from "./open";
import { findUnread, type Unread } from "./unread";
import { sceneView, type SceneView } from "./views";

export interface SceneSummary extends SceneView, Unread {
  posts: number;
  lastPost: { speaker: Speaker; at: Date } | null;
  waiting: WaitedOn[];
}

/** Every figure here counts only what the seat can see. */
export async function listScenes({ campaign, seat }: Table): Promise<SceneSummary[]> {
  const scenes = await scenesInSight({ campaign, seat });
  const party = await loadParty(campaign.id);
  const unreadIn = await findUnread({ campaign, seat }, scenes);
  const inSight = { deleted: false, ...visiblePosts(seat) };
  // The one figure here that takes longer as a campaign grows.
  const counts = await untilCampaignWrite(campaign, ["post counts", seat.role && seat.accountId], () =>
    countPosts(scenes, inSight),
  );
  const rows = await Promise.all(
    scenes.map(async (scene) => {
      const last = await db().post.findFirst({
        where: { sceneId: scene.id, ...inSight },
        orderBy: { seq: "desc" },
        omit: { html: true, notesHtml: true },
      });
      const waits = await findWaits({ campaign, seat, scene }, party);
      return { scene, last, waits };
    }),
  );
  const names = await loadNames(
    rows.flatMap(({ scene, last }) => [{ audiences: [scene.cast] }, last ? postMentions(last) : {}]),
  );
  return rows.map(({ scene, last, waits }) => ({
    ...sceneView(campaign, scene, names),
    posts: counts.get(scene.id) ?? 0,
    lastPost: last && { speaker: speakerOf(last, names), at: last.createdAt },
    ...unreadIn(scene.id),
    waiting: viewWaits(seat, waits),
  }));
}

async function countPosts(scenes: { id: string }[], where: Prisma.PostWhereInput): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  for (const { id: sceneId } of scenes) counts.set(sceneId, await db().post.count({ where: { sceneId, ...where } }));
  return counts;
}
