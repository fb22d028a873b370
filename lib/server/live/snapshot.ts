import type { Arrival, SceneEvent } from "@/lib/live";
import { obstacleToWriting } from "@/lib/policy/acts";
import { stageOf } from "@/lib/server/game/queries";
import type { SceneTable } from "@/lib/server/scenes/open";
import { viewThread } from "@/lib/server/scenes/page";
import { POSTS_PER_PAGE, readEnd } from "@/lib/server/scenes/thread";
import { placeView } from "@/lib/server/scenes/views";
import { signalsAt } from "@/lib/server/signals/signals";
import { sceneTurns } from "@/lib/server/turns/views";
import { stampOf } from "./stamp";

/** Its posts are all those at the end of the scene, new or not. */
export type Snapshot = Omit<SceneEvent, "spreadMs">;

/** From the same views as the scene's page. */
export async function takeSnapshot(table: SceneTable): Promise<Snapshot> {
  const thread = await readEnd(table);
  const items = await viewThread(table, thread);
  const obstacle = obstacleToWriting(table.seat, table.scene);
  const { scene } = await placeView(table);
  const stage = await stageOf(table);
  const turns = await sceneTurns(table, stage);
  const signals = await signalsAt(table, scene.id);
  return {
    stamp: stampOf({ scene, items, stage, turns, signals, hasEarlier: thread.hasEarlier, obstacleToWriting: obstacle }),
    posts: items.flatMap((item): Arrival[] => {
      if (item.type !== "post") return [];
      const { id, speaker, html, notesHtml } = item.post;
      return [{ id, speaker: speaker.kind === "narrator" ? null : speaker.name, html: html || notesHtml }];
    }),
    writable: obstacle === null,
    paged: items.length > POSTS_PER_PAGE,
  };
}
