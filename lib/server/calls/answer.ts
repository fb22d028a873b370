import { parseFormula } from "@/lib/dice/parse";
import { canHandle } from "@/lib/policy/acts";
import { covers, readAudience } from "@/lib/policy/audience";
import { isGm } from "@/lib/policy/seat";
import { seesCall } from "@/lib/policy/sight";
import { conflict, forbidden, invalid, missing } from "@/lib/refusal";
import { adaptFormula, checkFor, pauseAfterRoll } from "@/lib/rules/game/checks";
import type { Modifier } from "@/lib/rules/game/result";
import { common } from "@/lib/rules/phrase";
import type { Person } from "@/lib/server/accounts/viewer";
import { type Call, db, type Reader } from "@/lib/server/db/client";
import { figureIn, loadWorld } from "@/lib/server/game/world";
import { readParts } from "@/lib/server/ledger/append";
import type { RollInput } from "@/lib/server/rolls/inputs";
import type { RollPlan } from "@/lib/server/rolls/plan";
import type { SceneTable } from "@/lib/server/scenes/open";
import { readSides } from "./open";

/** Every number comes from the call and the sheet. Without a character, it is the roller's first that has yet to answer. */
export async function planAnswer(
  { campaign, scene, seat }: SceneTable,
  roller: Person,
  callId: string,
  { characterId, hidden, audience }: RollInput,
): Promise<RollPlan> {
  const found = await db().call.findFirst({
    where: { id: callId, sceneId: scene.id },
    include: { rolls: { select: { characterId: true } } },
  });
  const { rolls, ...call } = found && seesCall(seat, found) ? found : missing();
  if (hidden || !covers(audience, readAudience(call.audience))) invalid("answerSharesAudience", "audience");
  const wanted = readSides(call).filter((side) =>
    (characterId ? [characterId] : seat.characterIds).includes(side.characterId),
  );
  const side =
    wanted.find((one) => !rolls.some((roll) => roll.characterId === one.characterId)) ??
    wanted[0] ??
    forbidden("notCalled");
  const character = await db().character.findUniqueOrThrow({ where: { id: side.characterId } });
  if (!canHandle(seat, character)) forbidden("notYourCharacter");

  const world = await loadWorld(db(), campaign, scene.id);
  const figure = figureIn(world, character.id);
  const formula = parseFormula(side.formula);
  const check = (side.score && checkFor(world, figure, side.score.id)) || {
    ...adaptFormula(world, figure, formula),
    modifiers: [],
  };
  const called: Modifier[] = side.modifier
    ? [{ label: common("modifiers.called"), value: side.modifier, source: "gm" }]
    : [];
  const { secret } = await readParts(db(), campaign.id, call.entrySeq);
  return {
    reason: call.reason,
    typed: side.formula,
    asked: { formula, modifier: side.modifier + (side.score?.modifier ?? 0) },
    actual: { formula: check.formula, modifiers: [...check.modifiers, ...called], notes: check.notes },
    purpose: side.score?.purpose,
    pause: pauseAfterRoll(world, figure, formula, side.score?.id),
    plainDice: false,
    difficulty: call.difficulty,
    secret: secret.value && secret,
    character,
    ownerId: character.ownerId ?? roller.id,
    audience: call.audience,
    hidden: false,
    selfNarrated: side.score !== null && !character.accepted && !isGm(seat),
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
