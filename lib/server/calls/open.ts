import { seesCall } from "@/lib/policy/sight";
import { missing } from "@/lib/refusal";
import type { Phrase } from "@/lib/rules/phrase";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { type Call, db } from "@/lib/server/db/client";
import { openScene, type SceneTable } from "@/lib/server/scenes/open";

export interface Side {
  characterId: string;
  /** As typed, or as the score gave it. */
  formula: string;
  /** The GM's. */
  modifier: number;
  /** What the call names from the sheet, and what it was worth then. */
  score: { id: string; title: Phrase; modifier: number; purpose?: string } | null;
}

export function readSides(call: { sides: string }): Side[] {
  return JSON.parse(call.sides) as Side[];
}

export async function openCall(viewer: Viewer, id: string): Promise<SceneTable & { call: Call }> {
  const call = (await db().call.findUnique({ where: { id } })) ?? missing();
  const table = await openScene(viewer, call.sceneId);
  return seesCall(table.seat, call) ? { ...table, call } : missing();
}
