import { canEditSheet, canHandle } from "@/lib/policy/acts";
import { forbidden } from "@/lib/refusal";
import type { Values } from "@/lib/rules/fields/field";
import type { Score } from "@/lib/rules/game/contract";
import { type FigureView, projectFigure } from "@/lib/rules/game/project";
import type { Warning } from "@/lib/rules/sheets/contract";
import { diffSheets, type SheetChange } from "@/lib/rules/sheets/diff";
import { namedWarnings, scoresOf } from "@/lib/rules/sheets/sheet";
import { exportSheet } from "@/lib/rules/sheets/transfer";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { rulesOf } from "@/lib/server/campaigns/conventions";
import { loadNames } from "@/lib/server/campaigns/names";
import { asGm, openCampaign, type Table } from "@/lib/server/campaigns/table";
import { openCharacter, visibleCharacters } from "@/lib/server/characters/queries";
import { type Character, db } from "@/lib/server/db/client";
import { visibleRolls, visibleScenes } from "@/lib/server/db/visible";
import { figureIn, loadWorld, viewpointOf } from "@/lib/server/game/world";
import { type RollView, viewRolls } from "@/lib/server/rolls/views";

const MOST_EVENTS = 100;

export interface SheetView extends FigureView {
  accepted: boolean;
  /** For the character's player and the GMs. */
  own: { values: Values; revision: number; warnings: Warning[]; editable: boolean } | null;
}

export async function getSheet(viewer: Viewer, characterId: string): Promise<SheetView> {
  const { character, campaign, seat } = await openCharacter(viewer, characterId);
  const world = await loadWorld(db(), campaign, null);
  const figure = figureIn(world, characterId);
  const own = {
    values: figure.sheet,
    revision: character.sheetRevision,
    warnings: namedWarnings(world.rules, figure.sheet),
    editable: canEditSheet(seat, character, campaign),
  };
  return {
    ...projectFigure(world, figure, viewpointOf(seat)),
    accepted: character.accepted,
    own: canHandle(seat, character) ? own : null,
  };
}

export type SheetEvent = { at: Date } & (
  | { type: "edit"; editorName: string; /** Null for the first. */ changes: SheetChange[] | null }
  | { type: "roll"; roll: RollView }
);

/** Every edit, and the latest actions that changed the character's state, newest first. */
export async function getSheetHistory(viewer: Viewer, characterId: string): Promise<SheetEvent[]> {
  const { campaign, seat } = await openOwn(viewer, characterId);
  const revisions = await db().sheetRevision.findMany({ where: { characterId }, orderBy: { number: "asc" } });
  const names = await loadNames([{ accountIds: revisions.map(({ editorId }) => editorId) }]);
  const sheets = revisions.map(({ sheet }) => JSON.parse(sheet) as Values);
  const rolls = await db().roll.findMany({
    where: {
      campaignId: campaign.id,
      events: { contains: `"figure":"${characterId}","change"` },
      scene: visibleScenes(seat),
      ...visibleRolls(seat),
    },
    orderBy: { order: "desc" },
    take: MOST_EVENTS,
  });
  const events: SheetEvent[] = [
    ...(await viewRolls(seat, rolls)).map((roll) => ({ type: "roll" as const, at: roll.createdAt, roll })),
    ...revisions.map(({ editorId, createdAt }, index) => {
      const [before, after] = [sheets[index - 1], sheets[index]];
      const changes = before && after ? diffSheets(rulesOf(campaign), before, after) : null;
      return { type: "edit" as const, at: createdAt, editorName: names.account(editorId), changes };
    }),
  ];
  return events.sort((one, other) => other.at.getTime() - one.at.getTime());
}

/** The text of a file that `importSheet` reads. */
export async function exportCharacter(viewer: Viewer, characterId: string): Promise<string> {
  const { campaign, character } = await openOwn(viewer, characterId);
  return exportSheet(rulesOf(campaign), { ...character, sheet: JSON.parse(character.sheet) as Values });
}

/** What a call can name. */
export async function listScores(viewer: Viewer, campaignId: string): Promise<Score[]> {
  const { rules, figures } = await loadWorld(db(), (await asGm(viewer, openCampaign, campaignId)).campaign, null);
  return scoresOf(
    rules,
    figures.map(({ sheet }) => sheet),
  );
}

/** Whether the image is on a part of some sheet that the seat can read. */
export async function isOnSheetInSight(table: Table, imageId: string): Promise<boolean> {
  const showing = await db().character.findMany({
    where: { sheet: { contains: imageId }, ...visibleCharacters(table) },
    select: { id: true },
  });
  if (showing.length === 0) return false;
  const world = await loadWorld(db(), table.campaign, null);
  return showing
    .flatMap(({ id }) => projectFigure(world, figureIn(world, id), viewpointOf(table.seat)).panels)
    .flatMap(({ items }) => items)
    .some((item) => item.type === "list" && item.entries.some(({ picture }) => picture === imageId));
}

async function openOwn(viewer: Viewer, characterId: string): Promise<Table & { character: Character }> {
  const opened = await openCharacter(viewer, characterId);
  return canHandle(opened.seat, opened.character) ? opened : forbidden("notYourCharacter");
}
