import { canHandle } from "@/lib/policy/acts";
import { seesCall } from "@/lib/policy/sight";
import { conflict, forbidden, missing } from "@/lib/refusal";
import type { Person } from "@/lib/server/accounts/viewer";
import { type Call, db, type Reader } from "@/lib/server/db/client";
import { readParts } from "@/lib/server/ledger/append";
import type { RollPlan } from "@/lib/server/rolls/plan";
import type { SceneTable } from "@/lib/server/scenes/open";
import { readSides } from "./open";

/** Every number comes from the call. Without a character, it is the roller's first that has yet to answer. */
export async function planAnswer(
  { campaign, scene, seat }: SceneTable,
  roller: Person,
  callId: string,
  characterId: string | null | undefined,
): Promise<RollPlan> {
  const found = await db().call.findFirst({
    where: { id: callId, sceneId: scene.id },
    include: { rolls: { select: { characterId: true } } },
  });
  const { rolls, ...call } = found && seesCall(seat, found) ? found : missing();
  const wanted = readSides(call).filter((side) =>
    (characterId ? [characterId] : seat.characterIds).includes(side.characterId),
  );
  const side =
    wanted.find((one) => !rolls.some((roll) => roll.characterId === one.characterId)) ??
    wanted[0] ??
    forbidden("notCalled");
  const character = await db().character.findUniqueOrThrow({ where: { id: side.characterId } });
  if (!canHandle(seat, character)) forbidden("notYourCharacter");

  const { secret } = await readParts(db(), campaign.id, call.entrySeq);
  return {
    reason: call.reason,
    formula: side.formula,
    modifier: side.modifier,
    plainDice: false,
    difficulty: call.difficulty,
    secret: secret.value && secret,
    character,
    ownerId: character.ownerId ?? roller.id,
    audience: call.audience,
    hidden: false,
    selfNarrated: false,
    postId: null,
    call,
  };
}

/** The call as it stands under the lock, if the character can still answer it. */
export async function requireUnanswered(tx: Reader, callId: string, characterId: string | null): Promise<Call> {
  if ((await tx.roll.count({ where: { callId, characterId } })) > 0) conflict("alreadyAnswered");
  const call = await tx.call.findUniqueOrThrow({ where: { id: callId } });
  return call.closed ? conflict("callClosed") : call;
}
