import { obstacleToWriting } from "@/lib/policy/acts";
import { seesScene } from "@/lib/policy/sight";
import { forbidden, missing } from "@/lib/refusal";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { sitAt, type Table } from "@/lib/server/campaigns/table";
import { db, type Scene, type Transaction } from "@/lib/server/db/client";
import { visibleScenes } from "@/lib/server/db/visible";

export interface SceneTable extends Table {
  scene: Scene;
}

export async function openScene(viewer: Viewer, id: string): Promise<SceneTable> {
  const { campaign, ...scene } =
    (await db().scene.findUnique({ where: { id }, include: { campaign: true } })) ?? missing();
  const table = await sitAt(viewer, campaign);
  return seesScene(table.seat, scene) ? { ...table, scene } : missing();
}

/** In the campaign's order. */
export function scenesInSight({ campaign, seat }: Table): Promise<Scene[]> {
  return db().scene.findMany({
    where: { campaignId: campaign.id, ...visibleScenes(seat) },
    orderBy: { position: "asc" },
  });
}

export type SceneOutline = Pick<Scene, "id" | "title" | "kind" | "closed" | "lastSeq">;

/** The same scenes, for a page that only glances at hundreds of them. */
export function outlinesInSight({ campaign, seat }: Table): Promise<SceneOutline[]> {
  return db().scene.findMany({
    where: { campaignId: campaign.id, ...visibleScenes(seat) },
    select: { id: true, title: true, kind: true, closed: true, lastSeq: true },
    orderBy: { position: "asc" },
  });
}

export function requireWriting({ seat, scene }: SceneTable): void {
  const obstacle = obstacleToWriting(seat, scene);
  if (obstacle) forbidden(obstacle);
}

/** The next place at the end of the scene. */
export async function takePlace(tx: Transaction, sceneId: string): Promise<number> {
  const scene = await tx.scene.update({
    where: { id: sceneId },
    data: { lastSeq: { increment: 1 } },
    select: { lastSeq: true },
  });
  return scene.lastSeq;
}
