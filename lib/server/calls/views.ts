import { obstacleToWriting } from "@/lib/policy/acts";
import { isGm } from "@/lib/policy/seat";
import { seesDifficulty } from "@/lib/policy/sight";
import { missing } from "@/lib/refusal";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { type AudienceView, loadNames } from "@/lib/server/campaigns/names";
import { type Call, db } from "@/lib/server/db/client";
import { visibleCalls } from "@/lib/server/db/visible";
import { rollMentions, rollView, type RollView } from "@/lib/server/rolls/views";
import type { SceneTable } from "@/lib/server/scenes/open";
import { openCall, readSides, type Side } from "./open";
import { inTieBreaks, tieBreakOf, type TieBreakView } from "./tie-breaks";

export interface SideView extends Omit<Side, "score"> {
  score: Pick<NonNullable<Side["score"]>, "id" | "title"> | null;
  name: string;
  roll: RollView | null;
  canAnswer: boolean;
}

export interface CallView extends TieBreakView {
  id: string;
  sceneId: string;
  reason: string;
  /** Null for all but the GMs when it is secret. */
  difficulty: number | null;
  secretDifficulty: boolean;
  opposed: boolean;
  closed: boolean;
  tie: boolean;
  audience: AudienceView;
  sides: SideView[];
  createdAt: Date;
}

/** For calls that the seat can see. Their answers share their audience. */
export async function viewCalls({ seat, scene }: SceneTable, calls: Call[]): Promise<CallView[]> {
  if (calls.length === 0) return [];
  // A call and its repeat are revealed one at a time.
  const opposed = calls.some((call) => call.opposed)
    ? await db().call.findMany({
        where: { sceneId: scene.id, opposed: true, ...visibleCalls(seat) },
        select: { id: true, entrySeq: true, repeatsSeq: true, tie: true, sides: true },
      })
    : [];
  const contests = inTieBreaks(opposed);
  const rolls = await db().roll.findMany({ where: { callId: { in: [...calls, ...contests].map(({ id }) => id) } } });
  const names = await loadNames([
    ...rolls.map(rollMentions),
    ...calls.map((call) => ({
      characterIds: readSides(call).map(({ characterId }) => characterId),
      audiences: [call.audience],
    })),
  ]);
  const canWrite = obstacleToWriting(seat, scene) === null;
  return calls.map((call) => ({
    id: call.id,
    sceneId: call.sceneId,
    reason: call.reason,
    difficulty: seesDifficulty(seat, call) ? call.difficulty : null,
    secretDifficulty: call.secretDifficulty,
    opposed: call.opposed,
    closed: call.closed,
    tie: call.tie,
    ...tieBreakOf(call, contests, rolls),
    audience: names.audience(call.audience),
    sides: readSides(call).map(({ characterId, formula, modifier, score }) => {
      const roll = rolls.find((one) => one.callId === call.id && one.characterId === characterId);
      return {
        characterId,
        formula,
        modifier,
        score: score && { id: score.id, title: score.title },
        name: names.character(characterId).name,
        roll: roll ? rollView(seat, roll, names) : null,
        canAnswer: canWrite && !roll && !call.closed && (isGm(seat) || seat.characterIds.includes(characterId)),
      };
    }),
    createdAt: call.createdAt,
  }));
}

export async function getCall(viewer: Viewer, id: string): Promise<CallView> {
  const { call, ...table } = await openCall(viewer, id);
  return (await viewCalls(table, [call]))[0] ?? missing();
}

/** The calls that these rolls answer, and whose tie was rolled again. The viewer must see the rolls. */
export async function listBrokenTies(viewer: Viewer, rollIds: string[]): Promise<CallView[]> {
  const where = { id: { in: rollIds }, call: { opposed: true } };
  const answers = await db().roll.findMany({ where, select: { callId: true }, orderBy: { seq: "asc" } });
  const calls = await Promise.all(answers.flatMap(({ callId }) => (callId ? [getCall(viewer, callId)] : [])));
  return calls.filter(({ repeatedInId }) => repeatedInId !== null);
}
