import { canHandle } from "@/lib/policy/acts";
import { plays } from "@/lib/policy/seat";
import { forbidden, Refusal } from "@/lib/refusal";
import { type ListedAction, listActions } from "@/lib/rules/game/catalogue";
import { type ActionPreview, previewAction } from "@/lib/rules/game/preview";
import { projectStage, type StageView } from "@/lib/rules/game/stage-view";
import type { World } from "@/lib/rules/game/world";
import type { Rules } from "@/lib/rules/resolve";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { rulesOf } from "@/lib/server/campaigns/conventions";
import { asGm } from "@/lib/server/campaigns/table";
import { checkedCharacter } from "@/lib/server/characters/speaker";
import { type Campaign, db } from "@/lib/server/db/client";
import { untilCampaignWrite } from "@/lib/server/db/remember";
import { parseInput } from "@/lib/server/input";
import { openRoll } from "@/lib/server/rolls/open";
import { isAction, readDraw, readEvents } from "@/lib/server/rolls/stored";
import { type RollView, viewRolls } from "@/lib/server/rolls/views";
import { openScene, type SceneTable } from "@/lib/server/scenes/open";
import { type ActionRequestInput, actionRequestInput } from "./inputs";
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
  if (!plays(table.seat)) forbidden("notAPlayer");
  if (input.characterId) await checkedCharacter(table, input.characterId, canHandle);
  return previewIn(await loadWorld(db(), table.campaign, sceneId), table, input);
}

export interface ActionChoices {
  rules: Rules;
  actions: ListedAction[];
  /** The action asked for or else the first, with its preview or the refusal that it would meet. */
  chosen: { action: ListedAction; outlook: ActionPreview | Refusal } | null;
}

/** The list and one preview together, from one fold of the world. `asked` is as a form has it, half filled in. */
export async function getActionChoices(
  viewer: Viewer,
  sceneId: string,
  asked: { action: string; characterId: string | null },
): Promise<ActionChoices> {
  const table = await openScene(viewer, sceneId);
  const { campaign, seat } = table;
  const rules = rulesOf(campaign);
  if (!plays(seat)) return { rules, actions: [], chosen: null };
  const world = await loadWorld(db(), campaign, sceneId);
  const actions = listActions(world, viewpointOf(seat), asked.characterId);
  const action = actions.find(({ id }) => id === asked.action) ?? actions[0];
  if (!action) return { rules, actions, chosen: null };
  try {
    if (asked.characterId) await checkedCharacter(table, asked.characterId, canHandle);
    const input = parseInput(actionRequestInput, { ...asked, action: action.id });
    return { rules, actions, chosen: { action, outlook: previewIn(world, table, input) } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { rules, actions, chosen: { action, outlook: error } };
  }
}

function previewIn(world: World, { seat }: SceneTable, { characterId, ...input }: ActionRequestInput): ActionPreview {
  return previewAction(world, { ...input, actor: characterId ?? null, by: viewpointOf(seat) });
}

export async function getStage(viewer: Viewer, sceneId: string): Promise<StageView> {
  return stageOf(await openScene(viewer, sceneId));
}

/** The scene's fight or chase. Everyone at the table shares one fold. */
export async function stageOf({ campaign, scene, seat }: SceneTable): Promise<StageView> {
  const world = await untilCampaignWrite(campaign, ["stage", scene.id], () => stagedWorld(campaign, scene.id));
  return world ? projectStage(world, viewpointOf(seat)) : { panels: [], waitingOn: [] };
}

/** Most scenes have nothing going on, and are spared the fold of the whole campaign. */
async function stagedWorld(campaign: Campaign, sceneId: string): Promise<World | null> {
  const staged = { sceneId, staged: true };
  const everStaged = await db().roll.findFirst({ where: staged, select: { id: true } });
  const stage = everStaged && (await loadWorld(db(), campaign, sceneId, staged)).stage;
  return stage?.fight || stage?.chase ? loadWorld(db(), campaign, sceneId) : null;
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
