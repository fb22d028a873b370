import { type Person, signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { planAnswer, requireUnanswered } from "@/lib/server/calls/answer";
import { closeIfAnswered } from "@/lib/server/calls/settle";
import { db, type Transaction, writeMove } from "@/lib/server/db/client";
import { appendEntry } from "@/lib/server/ledger/append";
import { openScene, requireWriting, type SceneTable } from "@/lib/server/scenes/open";
import { newId } from "@/lib/server/site/random";
import { type Drawn, drawPlanned } from "./draw";
import type { RollInput } from "./inputs";
import { planTypedRoll, type RollPlan } from "./plan";
import { DiceRequest, type NonceSource } from "./request";
import { announceRoll } from "./tell";

/** Rolls once, however often it is asked, and returns the roll's id. */
export async function rollDice(
  viewer: Viewer,
  sceneId: string,
  input: RollInput,
  nonceFrom: NonceSource = "roller",
): Promise<string> {
  const roller = signedIn(viewer);
  const table = await openScene(roller, sceneId);
  const request = new DiceRequest(table, roller.id, input, nonceFrom);
  const earlier = await request.earlierRoll(db());
  if (earlier) return earlier;
  requireWriting(table);

  const plan = input.callId
    ? await planAnswer(table, roller, input.callId, input)
    : await planTypedRoll(table, roller, input, request.salt);
  const drawn = await drawPlanned(table, roller, plan, request);
  return writeMove(
    table.campaign.id,
    async (tx) => (await request.earlierRoll(tx)) ?? store(tx, table, roller, plan, drawn, request),
  );
}

async function store(
  tx: Transaction,
  table: SceneTable,
  roller: Person,
  plan: RollPlan,
  { record, parts, draw }: Drawn,
  request: DiceRequest,
): Promise<string> {
  const id = newId();
  const call = plan.call && (await requireUnanswered(tx, plan.call.id, record.character));
  const roll = await tx.roll.create({
    data: {
      id,
      ...(await request.columns(tx)),
      entrySeq: await appendEntry(tx, table.campaign, { rollId: id }, record, parts),
      ownerId: plan.ownerId,
      deciderId: draw.pause && (plan.character?.ownerId ?? roller.id),
      characterId: record.character,
      postId: plan.postId,
      callId: call?.id ?? null,
      audience: call?.audience ?? plan.audience,
      hidden: plan.hidden,
      faceDown: call?.opposed ?? false,
      selfNarrated: plan.selfNarrated,
      pending: plan.selfNarrated,
      reason: plan.reason,
      draw: JSON.stringify(draw),
      difficulty: plan.difficulty,
      secretDifficulty: call?.secretDifficulty ?? plan.secret !== null,
    },
  });
  if (call) await closeIfAnswered(tx, table, call);
  await announceRoll(tx, table, roll, roll.ownerId);
  return id;
}
