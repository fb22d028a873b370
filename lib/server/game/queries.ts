import { canHandle } from "@/lib/policy/acts";
import { plays } from "@/lib/policy/seat";
import { forbidden } from "@/lib/refusal";
import { type ListedAction, listActions } from "@/lib/rules/game/catalogue";
import { type ActionPreview, previewAction } from "@/lib/rules/game/preview";
import { projectStage, type StageView } from "@/lib/rules/game/stage-view";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { asGm } from "@/lib/server/campaigns/table";
import { checkedCharacter } from "@/lib/server/characters/speaker";
import { db } from "@/lib/server/db/client";
import { openRoll } from "@/lib/server/rolls/open";
import { isAction, readDraw, readEvents } from "@/lib/server/rolls/stored";
import { type RollView, viewRolls } from "@/lib/server/rolls/views";
import { openScene, type SceneTable } from "@/lib/server/scenes/open";
import type { ActionRequestInput } from "./inputs";
import { loadWorld, viewpointOf } from "./world";

const MOST_DEPENDENTS = 20;

/** What the viewer can have a character do here or, with none, what a GM can do to the table. */
export async function listSceneActions(
  viewer: Viewer,
  sceneId: string,
  characterId: string | null,
): Promise<ListedAction[]> {
  const { campaign, seat } = await openScene(viewer, sceneId);
  return plays(seat) ? listActions(await loadWorld(db(), campaign, sceneId), viewpointOf(seat), characterId) : [];
}

/** Draws nothing and stores nothing. It is refused as the action itself would be. */
export async function previewSceneAction(
  viewer: Viewer,
  sceneId: string,
  input: ActionRequestInput,
): Promise<ActionPreview> {
  const table = await openScene(signedIn(viewer), sceneId);
  const { campaign, seat } = table;
  if (!plays(seat)) forbidden("notAPlayer");
  const { action, characterId, values, override } = input;
  if (characterId) await checkedCharacter(table, characterId, canHandle);
  const request = { action, actor: characterId ?? null, values, override, by: viewpointOf(seat) };
  return previewAction(await loadWorld(db(), campaign, sceneId), request);
}

export async function getStage(viewer: Viewer, sceneId: string): Promise<StageView> {
  return stageOf(await openScene(viewer, sceneId));
}

/** The scene's fight or chase. Most scenes have never had one, and are spared the fold. */
export async function stageOf({ campaign, scene, seat }: SceneTable): Promise<StageView> {
  const staged = await db().roll.findFirst({ where: { sceneId: scene.id, staged: true }, select: { id: true } });
  return staged
    ? projectStage(await loadWorld(db(), campaign, scene.id), viewpointOf(seat))
    : { panels: [], waitingOn: [] };
}

/** Later actions that read a character whose state this roll changed. Their dice stand whatever becomes of it. */
export async function listDependents(viewer: Viewer, rollId: string): Promise<RollView[]> {
  const { roll, seat } = await asGm(viewer, openRoll, rollId);
  const draw = readDraw(roll);
  const { costs, consequences } = readEvents(roll);
  // An amendment may have taken away the very events that later actions relied on.
  const formerly = roll.amended && isAction(draw) ? draw.result.reliedOn : [];
  const changed = [...new Set([...[...costs, ...consequences].flatMap(({ figure }) => figure ?? []), ...formerly])];
  if (changed.length === 0) return [];
  const later = await db().roll.findMany({
    where: {
      campaignId: roll.campaignId,
      order: { gt: roll.order },
      void: false,
      quiet: false,
      OR: changed.flatMap((id) => [{ characterId: id }, { action: { not: null }, draw: { contains: id } }]),
    },
    orderBy: { order: "asc" },
    take: MOST_DEPENDENTS,
  });
  return viewRolls(seat, later);
}
