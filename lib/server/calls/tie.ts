import type { CallRecord, RollRecord } from "@/lib/ledger/records";
import { type Contestant, recordedResults, termsOfRoll } from "@/lib/ledger/results";
import { pauseAfterRoll } from "@/lib/rules/game/checks";
import type { World } from "@/lib/rules/game/world";
import { formulaStep } from "@/lib/rules/resolve";
import type { Call, Roll, Transaction } from "@/lib/server/db/client";
import { figureIn, loadWorld } from "@/lib/server/game/world";
import { appendEntry, readParts, salted } from "@/lib/server/ledger/append";
import { diceOf } from "@/lib/server/ledger/dice";
import { nextOrder } from "@/lib/server/rolls/request";
import type { FormulaDraw } from "@/lib/server/rolls/stored";
import { announceRoll } from "@/lib/server/rolls/tell";
import { type SceneTable, takePlace } from "@/lib/server/scenes/open";
import { newId } from "@/lib/server/site/random";
import { readSides, type Side } from "./open";

/** Keeps formulas that can only tie from filling the scene. */
const MOST_THROWS = 10;

export interface Answer extends Contestant {
  row: Roll;
  draw: FormulaDraw;
  entry: number;
}

/**
 * Makes a further call on those who tied, and answers it. Each new throw is the next step of the request that its
 * roller first made, so nobody has a say in its dice. A call is repeated once at most, whatever is amended later.
 */
export async function rollTieAgain(
  tx: Transaction,
  table: SceneTable,
  call: Call,
  tied: Answer[],
): Promise<Call | null> {
  const [first] = tied;
  if (!first || tied.every(({ roll }) => roll.rolled.faces.length === 0)) return null;
  const attempt = Number(first.roll.step.split(".")[1]) + 1;
  const repeated = await tx.call.count({ where: { sceneId: call.sceneId, repeatsSeq: call.entrySeq } });
  if (repeated > 0 || attempt > MOST_THROWS) return null;

  // After an import, the ledger knows a character by another id than its row does.
  const hasTied = (character: string): boolean => tied.some(({ roll }) => roll.character === character);
  const answerOf = (side: Side): Answer | undefined => tied.find(({ row }) => row.characterId === side.characterId);
  const sides = readSides(call).filter(answerOf);
  const { record, ...parts } = await readParts(tx, table.campaign.id, call.entrySeq);
  const earlier = record.value as CallRecord;
  const id = newId();
  const createdAt = new Date();
  const entrySeq = await appendEntry(
    tx,
    table.campaign,
    { callId: id },
    {
      ...earlier,
      at: createdAt.toISOString(),
      sides: earlier.sides.filter(({ character }) => hasTied(character)),
      repeats: call.entrySeq,
    },
    parts,
  );
  const { sceneId, gmId, fingerprint, audience, reason } = call;
  const repeat = await tx.call.create({
    data: {
      ...{ id, key: id, entrySeq, createdAt, sceneId, gmId, fingerprint, audience, reason },
      seq: await takePlace(tx, sceneId),
      sides: JSON.stringify(sides),
      repeatsSeq: call.entrySeq,
      secretDifficulty: false,
      opposed: true,
      closed: true,
    },
  });

  const world = await loadWorld(tx, table.campaign, sceneId);
  for (const side of sides) {
    const answer = answerOf(side);
    if (answer) await throwAgain(tx, table, world, { call: repeat, side, step: formulaStep(attempt) }, answer);
  }
  return repeat;
}

/** On the terms of the tied throw, without what was bought for it or amended in it. */
async function throwAgain(
  tx: Transaction,
  table: SceneTable,
  world: World,
  { call, side, step }: { call: Call; side: Side; step: string },
  { row, draw, entry, roll: tied }: Answer,
): Promise<void> {
  const { campaign } = table;
  const earlier = { ...tied };
  delete earlier.open;
  const figure = figureIn(world, side.characterId);
  const pause = pauseAfterRoll(world, figure, draw.formula, side.score?.id);
  const { proof, rolled } = (await diceOf(tx, campaign, earlier.request))(step, earlier.formula);
  const record: RollRecord = {
    ...{ ...earlier, at: call.createdAt.toISOString(), call: call.entrySeq, step, proof, rolled },
    ...(pause && { open: true }),
    results: recordedResults({ ...earlier, rolled }, { ...termsOfRoll(earlier), void: false }),
  };
  // The names are gone if the roller has since deleted their account.
  const { text, secret, names = salted(null) } = await readParts(tx, campaign.id, entry);

  const id = newId();
  const { campaignId, sceneId, fingerprint, rollerId, characterId, audience, reason, pending } = row;
  const ownerId = figure.ownerId ?? row.ownerId;
  const roll = await tx.roll.create({
    data: {
      ...{ id, nonce: id, campaignId, sceneId, fingerprint, rollerId, ownerId, characterId, audience, reason, pending },
      seq: await takePlace(tx, sceneId),
      order: await nextOrder(tx, campaignId),
      entrySeq: await appendEntry(tx, campaign, { rollId: id }, record, { text, secret, names }),
      callId: call.id,
      deciderId: pause && ownerId,
      selfNarrated: pending,
      hidden: false,
      faceDown: false,
      secretDifficulty: false,
      draw: JSON.stringify({ ...draw, rolled, pause, bonus: null } satisfies FormulaDraw),
      amendments: "[]",
      createdAt: call.createdAt,
    },
  });
  await announceRoll(tx, table, roll, ownerId);
}
