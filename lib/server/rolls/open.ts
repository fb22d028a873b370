import { seesRoll } from "@/lib/policy/sight";
import { missing } from "@/lib/refusal";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { db, type Roll } from "@/lib/server/db/client";
import { openScene, type SceneTable } from "@/lib/server/scenes/open";

export async function openRoll(viewer: Viewer, id: string): Promise<SceneTable & { roll: Roll }> {
  const roll = (await db().roll.findUnique({ where: { id } })) ?? missing();
  const table = await openScene(viewer, roll.sceneId);
  return seesRoll(table.seat, roll) ? { ...table, roll } : missing();
}
