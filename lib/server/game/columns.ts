import { projectResult } from "@/lib/rules/game/project";
import type { ActionResult } from "@/lib/rules/game/result";
import type { World } from "@/lib/rules/game/world";
import type { Roll } from "@/lib/server/db/client";
import { type ActionDraw, storeEvents } from "@/lib/server/rolls/stored";

type Derived = Pick<Roll, "draw" | "entrySeq" | "deciderId" | "events" | "staged" | "quiet">;

/** The columns of an action's roll that follow from its latest run. */
export function actionColumns(draw: ActionDraw, snapshot: World, rollerId: string): Derived {
  const { result, entries } = draw;
  const decider = snapshot.figures.find(({ id }) => id === result.pause?.figure)?.ownerId ?? rollerId;
  return {
    draw: JSON.stringify(draw),
    entrySeq: Object.values(entries)[0] ?? null,
    deciderId: result.pause && decider,
    quiet: result.quiet,
    ...storeEvents(result),
  };
}

export function hasSecretDifficulty({ steps }: Pick<ActionResult, "steps">): boolean {
  return steps.some((step) => step.difficulty?.secret && !step.hidden);
}

/** As far as players know, nothing happened. */
export function isBehindTheScreen(result: ActionResult, { figures }: World): boolean {
  return projectResult(result, { gm: false, plays: figures.filter(({ npc }) => !npc).map(({ id }) => id) }) === null;
}
