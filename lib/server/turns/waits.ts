import { isGm, type Seat } from "@/lib/policy/seat";
import { haltOf } from "@/lib/policy/state";
import type { StageView } from "@/lib/rules/game/stage-view";
import { stageOf } from "@/lib/server/game/queries";
import type { SceneOutline, SceneTable } from "@/lib/server/scenes/open";
import { findDiceWaits, lastRolledAt } from "./dice";
import { History } from "./history";
import { castOf, latest, type Party } from "./party";
import { answeredAt, findReplies, readNaming } from "./replies";
import { type Wait, waitOn } from "./wait";

/** Only an open story, in a campaign that is being played, waits on anyone. */
export function isInPlay({ campaign, scene }: { campaign: SceneTable["campaign"]; scene: SceneOutline }): boolean {
  return haltOf(campaign) === null && scene.kind === "story" && !scene.closed;
}

/** What a scene waits for, worked out from what the seat can see and from nothing else. */
export async function findWaits(table: SceneTable, party: Party, knownStage?: StageView): Promise<Wait[]> {
  if (!isInPlay(table)) return [];
  const cast = castOf(table.scene, party);
  const stage = knownStage ?? (await stageOf(table));
  const dice = await findDiceWaits(table, cast, stage);
  const history = await History.of(table);
  const { waits: named, settledAt } = await readNaming(table.scene, cast, history);
  if (named.length > 0 || stage.panels.length > 0) return [...dice, ...named];

  const waits = [...dice, ...(await findReplies(cast, history, settledAt))];
  const answered = answeredAt(cast, history);
  if (waits.length > 0 || !answered || cast.every(({ ofGm }) => ofGm)) return waits;
  return [waitOn(undefined, "reply", latest(answered, settledAt, await lastRolledAt(table, { quiet: false })))];
}

export function fallsTo(seat: Seat): (wait: Wait) => boolean {
  return ({ accountId }) => (accountId === null ? isGm(seat) : accountId === seat.accountId);
}
