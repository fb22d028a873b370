import { DAY_MS } from "@/lib/durations";
import type { Table } from "@/lib/server/campaigns/table";
import { db, type Scene } from "@/lib/server/db/client";
import { visibleCalls, visiblePosts, visibleRolls } from "@/lib/server/db/visible";
import type { SceneOutline } from "@/lib/server/scenes/open";
import { isInPlay } from "./waits";

const QUIET_DAYS = 30;
/** These count however quiet they are: in a game that has stalled, that is where it stopped. */
const LAST_SCENES = 3;

/**
 * The scenes in play, less those that the story has left behind, as the seat sees it. Many GMs never close a scene, and
 * each would ask for a reply for ever. `scenes` are in their order.
 */
export async function livelyScenes({ campaign, seat }: Table, scenes: SceneOutline[]): Promise<Scene[]> {
  const inPlay = scenes.filter((scene) => isInPlay({ campaign, scene })).map(({ id }) => id);
  if (inPlay.length === 0) return [];
  const lately = { gt: new Date(Date.now() - QUIET_DAYS * DAY_MS) };
  const stirring = await db().scene.findMany({
    where: {
      campaignId: campaign.id,
      closed: false,
      OR: [
        { id: { in: inPlay.slice(-LAST_SCENES) } },
        { waitingSince: lately },
        { posts: { some: { createdAt: lately, deleted: false, ...visiblePosts(seat) } } },
        { calls: { some: { closed: false, ...visibleCalls(seat) } } },
        { rolls: { some: { deciderId: { gt: "" }, faceDown: false, ...visibleRolls(seat) } } },
        { rolls: { some: { staged: true, createdAt: lately, ...visibleRolls(seat) } } },
      ],
    },
  });
  return stirring.filter(({ id }) => inPlay.includes(id));
}
