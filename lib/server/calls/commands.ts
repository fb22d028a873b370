import { canHandle } from "@/lib/policy/acts";
import { EVERYONE } from "@/lib/policy/audience";
import { conflict } from "@/lib/refusal";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { asGm } from "@/lib/server/campaigns/table";
import { checkedAudience } from "@/lib/server/characters/recipients";
import { checkedCharacter } from "@/lib/server/characters/speaker";
import { db, type Reader, writeCampaign } from "@/lib/server/db/client";
import { loadWorld } from "@/lib/server/game/world";
import { appendEntry, newSalt, salted, saltedFrom } from "@/lib/server/ledger/append";
import { notify } from "@/lib/server/notifications/notify";
import { openScene, requireWriting, takePlace } from "@/lib/server/scenes/open";
import { digest, newId } from "@/lib/server/site/random";
import type { CallInput } from "./inputs";
import { openCall } from "./open";
import { finishCall } from "./settle";
import { checkedSides, ledgerSide } from "./sides";

/** The call goes into the ledger before anyone answers, which fixes a secret difficulty beforehand. */
export async function createCall(viewer: Viewer, sceneId: string, input: CallInput): Promise<string> {
  const table = await asGm(viewer, openScene, sceneId);
  const { campaign, scene, gm } = table;
  const fingerprint = digest({ ...input, salt: null });
  const earlierCall = async (reader: Reader): Promise<string | undefined> => {
    const call = await reader.call.findUnique({
      where: { sceneId_gmId_key: { sceneId, gmId: gm.id, key: input.key } },
    });
    return call && call.fingerprint !== fingerprint ? conflict("keyReused") : call?.id;
  };
  const earlier = await earlierCall(db());
  if (earlier) return earlier;

  requireWriting(table);
  const { key, reason, opposed, secretDifficulty } = input;
  const difficulty = input.difficulty ?? null;
  const characters = await Promise.all(
    input.sides.map(({ characterId }) => checkedCharacter(table, characterId, canHandle)),
  );
  const sides = checkedSides(await loadWorld(db(), campaign, sceneId), input);
  const calledIds = characters.filter(({ ownerId }) => ownerId !== null).map(({ id }) => id);
  const called = await checkedAudience(scene, calledIds, "sides");
  const secret = secretDifficulty && difficulty !== null ? { difficulty } : null;

  return writeCampaign(campaign.id, async (tx) => {
    const raced = await earlierCall(tx);
    if (raced) return raced;

    const id = newId();
    const createdAt = new Date();
    const entrySeq = await appendEntry(
      tx,
      campaign,
      { callId: id },
      {
        kind: "call",
        at: createdAt.toISOString(),
        scene: sceneId,
        gm: gm.id,
        opposed,
        difficulty: secret ? null : difficulty,
        secretDifficulty,
        sides: sides.map(ledgerSide),
      },
      {
        secret: saltedFrom(input.salt ?? newSalt(), "secret", secret),
        text: salted({ reason }),
        names: salted({ gm: gm.name, scene: scene.title }),
      },
    );
    await tx.call.create({
      data: {
        id,
        sceneId,
        seq: await takePlace(tx, sceneId),
        entrySeq,
        gmId: gm.id,
        key,
        fingerprint,
        audience: input.private ? called : EVERYONE,
        reason,
        difficulty,
        secretDifficulty,
        opposed,
        sides: JSON.stringify(sides),
        createdAt,
      },
    });
    await notify(tx, table, "called", { type: "call", id }, (seat) =>
      seat.characterIds.some((own) => calledIds.includes(own)),
    );
    return id;
  });
}

/** Takes no more answers. An opposed call turns face up, and is judged among those who did roll. */
export async function closeCall(viewer: Viewer, callId: string): Promise<void> {
  const table = await asGm(viewer, openCall, callId);
  await writeCampaign(table.campaign.id, async (tx) => {
    const call = await tx.call.findUniqueOrThrow({ where: { id: callId } });
    if (!call.closed) await finishCall(tx, table, call);
  });
}
