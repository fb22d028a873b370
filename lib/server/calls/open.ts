import { seesCall } from "@/lib/policy/sight";
import { missing } from "@/lib/refusal";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { type Call, db } from "@/lib/server/db/client";
import { openScene, type SceneTable } from "@/lib/server/scenes/open";

export interface Side {
  characterId: string;
  /** As typed. */
  formula: string;
  modifier: number;
}

export function readSides(call: { sides: string }): Side[] {
  return JSON.parse(call.sides) as Side[];
}

export async function openCall(viewer: Viewer, id: string): Promise<SceneTable & { call: Call }> {
  const call = (await db().call.findUnique({ where: { id } })) ?? missing();
  const table = await openScene(viewer, call.sceneId);
  return seesCall(table.seat, call) ? { ...table, call } : missing();
}
