import { isGm, type Seat } from "@/lib/policy/seat";
import type { StageView } from "@/lib/rules/game/stage-view";
import { type AbsenceView, viewAbsences } from "@/lib/server/absences/queries";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { untilTableChanges } from "@/lib/server/db/remember";
import { openScene, type SceneTable } from "@/lib/server/scenes/open";
import { castOf, loadParty } from "./party";
import type { Wait } from "./wait";
import { fallsTo, findWaits, isInPlay } from "./waits";

const ASKED_ON_A_CARD = ["call", "decision"] as const;

/** Someone that a scene waits on. */
export interface WaitedOn {
  /** Null for the GMs' own part. */
  character: { id: string; name: string } | null;
  /** With a character: its player is away, and the GMs stand in. */
  gm: boolean;
  yours: boolean;
  reasons: Wait["reason"][];
  since: Date;
}

export interface Ask {
  reason: (typeof ASKED_ON_A_CARD)[number];
  count: number;
  /** The call or roll that has waited longest. */
  id: string;
}

export interface SceneTurns {
  waiting: WaitedOn[];
  /** The calls and open rolls that wait on the viewer. Their cards may be pages back. */
  asks: Ask[];
  /** Those of the cast's players whose orders the viewer may read. */
  absences: AbsenceView[];
  canSet: boolean;
}

/** Each one once, the longest awaited first. */
export function viewWaits(seat: Seat, waits: Wait[]): WaitedOn[] {
  const awaited = new Map<string | undefined, WaitedOn>();
  for (const wait of waits.toSorted((one, other) => one.since.getTime() - other.since.getTime())) {
    const { character, accountId, reason, since } = wait;
    const first = awaited.get(character?.id) ?? { gm: accountId === null, yours: fallsTo(seat)(wait), since };
    const reasons = [...new Set([...(awaited.get(character?.id)?.reasons ?? []), reason])];
    awaited.set(character?.id, { ...first, character, reasons });
  }
  return [...awaited.values()];
}

export async function sceneTurns(table: SceneTable, stage?: StageView): Promise<SceneTurns> {
  const { campaign, scene, seat } = table;
  const party = await untilTableChanges(campaign, ["party"], () => loadParty(campaign.id));
  const cast = castOf(scene, party);
  const absences = party.absences.filter(({ accountId }) => cast.some(({ ownerId }) => ownerId === accountId));
  const waits = await findWaits(table, party, stage);
  return {
    waiting: viewWaits(seat, waits),
    asks: asksAmong(waits.filter(fallsTo(seat))),
    absences: (await viewAbsences(table, { characters: cast, absences })).filter(({ orders }) => orders !== null),
    canSet: isGm(seat) && isInPlay(table),
  };
}

export async function getWaiting(viewer: Viewer, sceneId: string): Promise<{ waiting: WaitedOn[] }> {
  return { waiting: (await sceneTurns(await openScene(viewer, sceneId))).waiting };
}

function asksAmong(waits: Wait[]): Ask[] {
  return ASKED_ON_A_CARD.flatMap((reason) => {
    const ids = [...new Set(waits.flatMap((wait) => (wait.reason === reason && wait.about ? [wait.about] : [])))];
    return ids[0] ? [{ reason, count: ids.length, id: ids[0] }] : [];
  });
}
