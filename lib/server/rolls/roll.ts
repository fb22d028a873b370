import { FORMULA_STEP } from "@/lib/ledger/records";
import { seesRoll } from "@/lib/policy/sight";
import { conflict } from "@/lib/refusal";
import { type Person, signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { planAnswer, requireUnanswered } from "@/lib/server/calls/answer";
import { closeIfAnswered } from "@/lib/server/calls/settle";
import { db, type Reader, type Transaction, writeCampaign } from "@/lib/server/db/client";
import { appendEntry, newSalt } from "@/lib/server/ledger/append";
import { notify } from "@/lib/server/notifications/notify";
import { openScene, requireWriting, type SceneTable, takePlace } from "@/lib/server/scenes/open";
import { digest, newId } from "@/lib/server/site/random";
import { type Drawn, drawPlanned, type Entropy } from "./draw";
import type { RollInput } from "./inputs";
import { planTypedRoll, type RollPlan } from "./plan";

/** Rolls once, however often it is asked, and returns the roll's id. */
export async function rollDice(
  viewer: Viewer,
  sceneId: string,
  input: RollInput,
  nonceFrom: "roller" | "server" = "roller",
): Promise<string> {
  const roller = signedIn(viewer);
  const table = await openScene(roller, sceneId);
  const { nonce } = input;
  const fingerprint = digest([roller.id, sceneId, { ...input, salt: null }]);
  const earlierRoll = async (reader: Reader): Promise<string | undefined> => {
    const where = { campaignId_nonce_step: { campaignId: table.campaign.id, nonce, step: FORMULA_STEP } };
    const earlier = await reader.roll.findUnique({ where, select: { id: true, fingerprint: true } });
    return earlier && earlier.fingerprint !== fingerprint ? conflict("nonceReused") : earlier?.id;
  };
  const earlier = await earlierRoll(db());
  if (earlier) return earlier;
  requireWriting(table);

  const entropy: Entropy = {
    nonce,
    salt: input.salt ?? newSalt(),
    supplied: [...(nonceFrom === "server" ? ["nonce" as const] : []), ...(input.salt ? [] : ["salt" as const])],
  };
  const plan = input.callId
    ? await planAnswer(table, roller, input.callId, input.characterId)
    : await planTypedRoll(table, roller, input, entropy.salt);
  const drawn = await drawPlanned(table, roller, plan, entropy);
  return writeCampaign(
    table.campaign.id,
    async (tx) => (await earlierRoll(tx)) ?? store(tx, table, roller, plan, drawn, fingerprint),
  );
}

async function store(
  tx: Transaction,
  table: SceneTable,
  roller: Person,
  plan: RollPlan,
  { record, parts, draw }: Drawn,
  fingerprint: string,
): Promise<string> {
  const id = newId();
  const call = plan.call && (await requireUnanswered(tx, plan.call.id, record.character));
  const roll = await tx.roll.create({
    data: {
      id,
      campaignId: table.campaign.id,
      sceneId: table.scene.id,
      seq: await takePlace(tx, table.scene.id),
      entrySeq: await appendEntry(tx, table.campaign, { rollId: id }, record, parts),
      nonce: record.request.nonce,
      step: record.step,
      fingerprint,
      rollerId: roller.id,
      ownerId: plan.ownerId,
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
      amendments: "[]",
      createdAt: new Date(record.at),
    },
  });
  if (call) await closeIfAnswered(tx, table.campaign, call);
  if (roll.ownerId !== roller.id) {
    await notify(
      tx,
      table,
      "rolled",
      { type: "roll", id },
      (seat) => seat.accountId === roll.ownerId && seesRoll(seat, roll),
    );
  }
  return id;
}
