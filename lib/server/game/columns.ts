import type { Locale } from "@/lib/locales";
import { isGm } from "@/lib/policy/seat";
import { projectResult } from "@/lib/rules/game/project";
import type { ActionResult } from "@/lib/rules/game/result";
import type { World } from "@/lib/rules/game/world";
import { sayPhrase } from "@/lib/rules/phrase";
import type { Reader, Roll } from "@/lib/server/db/client";
import { type ActionDraw, storeEvents } from "@/lib/server/rolls/stored";
import type { SceneTable } from "@/lib/server/scenes/open";
import { translatorFor } from "@/messages";
import { scoped } from "@/messages/translate";

type Derived = Pick<Roll, "draw" | "entrySeq" | "deciderId" | "events" | "staged" | "quiet">;

/** The columns of an action's roll that follow from its latest run. */
export async function actionColumns(tx: Reader, table: SceneTable, draw: ActionDraw): Promise<Derived> {
  const { result, entries } = draw;
  return {
    draw: JSON.stringify(draw),
    entrySeq: Object.values(entries)[0] ?? null,
    deciderId: result.pause && (await deciderFor(tx, table, result.pause.figure)),
    quiet: result.quiet,
    ...storeEvents(result),
  };
}

/** Whoever plays the figure today. For an NPC it is the GM who is acting, or else the longest-serving one. */
async function deciderFor(tx: Reader, { campaign, seat }: SceneTable, figure: string | null): Promise<string> {
  const character = figure ? await tx.character.findUnique({ where: { id: figure }, select: { ownerId: true } }) : null;
  if (character?.ownerId) return character.ownerId;
  if (isGm(seat) && seat.accountId) return seat.accountId;
  const where = { campaignId: campaign.id, role: "gm" };
  return (await tx.membership.findFirstOrThrow({ where, orderBy: { joinedAt: "asc" } })).accountId;
}

export function hasSecretDifficulty({ steps }: Pick<ActionResult, "steps">): boolean {
  return steps.some((step) => step.difficulty?.secret && !step.hidden);
}

/** As far as players know, nothing happened. */
export function isBehindTheScreen(result: ActionResult, { figures }: World): boolean {
  return projectResult(result, { gm: false, plays: figures.filter(({ npc }) => !npc).map(({ id }) => id) }) === null;
}

export function publicTitle(result: ActionResult, language: Locale): string {
  const title = projectResult(result, { gm: false, plays: [] })?.title;
  return title ? sayPhrase(title, scoped(translatorFor(language), "rules")) : "";
}
