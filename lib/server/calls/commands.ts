import { withoutText } from "@/lib/dice/formula";
import { parseFormula } from "@/lib/dice/parse";
import type { CallSide } from "@/lib/ledger/records";
import { canHandle } from "@/lib/policy/acts";
import { EVERYONE } from "@/lib/policy/audience";
import { besideField, conflict, invalid } from "@/lib/refusal";
import { prepareFormula } from "@/lib/rules/resolve";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { rulesOf } from "@/lib/server/campaigns/conventions";
import { asGm } from "@/lib/server/campaigns/table";
import { checkedAudience } from "@/lib/server/characters/recipients";
import { checkedCharacter } from "@/lib/server/characters/speaker";
import { type Campaign, writeCampaign } from "@/lib/server/db/client";
import { appendEntry, newSalt, salted, saltedFrom } from "@/lib/server/ledger/append";
import { notify } from "@/lib/server/notifications/notify";
import { openScene, requireWriting, takePlace } from "@/lib/server/scenes/open";
import { digest, newId } from "@/lib/server/site/random";
import type { CallInput } from "./inputs";
import { openCall } from "./open";
import { finishCall } from "./settle";

/** The call goes into the ledger before anyone answers, which fixes a secret difficulty beforehand. */
export async function createCall(viewer: Viewer, sceneId: string, input: CallInput): Promise<string> {
  const table = await asGm(viewer, openScene, sceneId);
  const { campaign, scene, gm } = table;
  requireWriting(table);
  const { key, reason, opposed, secretDifficulty } = input;
  const difficulty = input.difficulty ?? null;
  const sides = checkedSides(campaign, input);
  const characters = await Promise.all(sides.map(({ character }) => checkedCharacter(table, character, canHandle)));
  const calledIds = characters.filter(({ ownerId }) => ownerId !== null).map(({ id }) => id);
  const called = await checkedAudience(scene, calledIds, "sides");
  const fingerprint = digest({ ...input, salt: null });
  const secret = secretDifficulty && difficulty !== null ? { difficulty } : null;

  return writeCampaign(campaign.id, async (tx) => {
    const earlier = await tx.call.findUnique({ where: { sceneId_gmId_key: { sceneId, gmId: gm.id, key } } });
    if (earlier) return earlier.fingerprint === fingerprint ? earlier.id : conflict("keyReused");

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
        sides,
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
        sides: JSON.stringify(input.sides),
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
  const { campaign } = await asGm(viewer, openCall, callId);
  await writeCampaign(campaign.id, async (tx) => {
    const call = await tx.call.findUniqueOrThrow({ where: { id: callId } });
    if (!call.closed) await finishCall(tx, campaign, call);
  });
}

function checkedSides(campaign: Campaign, { sides, opposed, difficulty, secretDifficulty }: CallInput): CallSide[] {
  const hasDifficulty = typeof difficulty === "number";
  if (new Set(sides.map(({ characterId }) => characterId)).size < sides.length) invalid("calledTwice", "sides");
  if (opposed && sides.length < 2) invalid("opposedNeedsTwo", "sides");
  if (opposed && hasDifficulty) invalid("opposedHasNoDifficulty", "difficulty");
  if (secretDifficulty && !hasDifficulty) invalid("required", "difficulty");
  return sides.map(({ characterId, formula, modifier }, index) =>
    besideField(`sides.${index}.formula`, () => {
      const parsed = parseFormula(formula);
      // What the rules would refuse is refused now, and not when a player answers.
      prepareFormula(rulesOf(campaign), parsed, { plainDice: false });
      return { character: characterId, formula: withoutText(parsed), modifier };
    }),
  );
}
