import type { Step } from "@/lib/rules/game/result";
import type { Roll } from "@/lib/server/db/client";
import type { Replay } from "@/lib/server/game/steps";
import {
  type ActionDraw,
  type FormulaDraw,
  isAction,
  readAmendments,
  readDraw,
  readEvents,
} from "@/lib/server/rolls/stored";
import type { ActionRoll, FormulaRoll, RollRecord } from "../format/dice";
import type { StepRecord } from "../format/game";
import { audienceOf, idsOf, type Source, withIds } from "./source";

/** All but those that are face down, which not even a GM may see. */
export async function* rolls(source: Source): AsyncGenerator<RollRecord> {
  const { reader, campaign } = source;
  const orderBy = [{ order: "asc" as const }, { seq: "asc" as const }];
  const faceUp = { campaignId: campaign.id, faceDown: false };
  const ids = idsOf(await reader.roll.findMany({ where: faceUp, orderBy, select: { id: true } }));
  for await (const roll of withIds(ids, (where) =>
    reader.roll.findMany({ where, orderBy, include: { replay: true } }),
  )) {
    const { id, hidden, secretDifficulty, selfNarrated, pending } = roll;
    const draw = readDraw(roll);
    yield {
      id,
      scene: roll.sceneId,
      place: roll.seq,
      roller: source.person(roll.rollerId),
      owner: source.person(roll.ownerId),
      decider: source.person(roll.deciderId),
      character: roll.characterId,
      post: roll.postId,
      audience: audienceOf(roll.audience),
      ...{ hidden, secretDifficulty, selfNarrated, pending },
      dice: isAction(draw)
        ? actionRoll(source, roll, draw, JSON.parse(roll.replay?.state ?? "") as Replay)
        : formulaRoll(source, roll, draw),
    };
  }
}

function formulaRoll(source: Source, roll: Roll, { modifiers, notes, pause, bonus }: FormulaDraw): FormulaRoll {
  if (roll.entrySeq === null) throw new Error("A formula is always in the ledger");
  return {
    kind: "formula",
    entry: roll.entrySeq,
    ...{ modifiers, notes, pause, bonus },
    costs: readEvents(roll).costs,
    amendments: readAmendments(roll).map(({ gmId, revision }) => ({ gm: source.person(gmId), revision })),
  };
}

function actionRoll(source: Source, roll: Roll, draw: ActionDraw, replay: Replay): ActionRoll {
  const { request, text, supplied } = replay.ledger;
  if (request.action.kind !== "rule") throw new Error("An action's request names a rule");
  for (const { ownerId } of replay.snapshot.figures) source.person(ownerId);
  return {
    kind: "action",
    title: roll.reason,
    entries: draw.entries,
    nonce: request.nonce,
    choices: request.action.choices,
    textSalt: text.salt,
    supplied,
    world: replay.snapshot as unknown as ActionRoll["world"],
    request: { ...replay.request, override: replay.request.override ?? null },
    decisions: replay.decisions,
    adjustments: draw.amendments,
    result: { ...draw.result, steps: draw.result.steps.map(withoutDice) },
    amendments: readAmendments(roll).map(({ gmId, step, ...amendment }) => ({
      ...amendment,
      gm: source.person(gmId),
      step: step ? { ...step, before: withoutDice(step.before), after: withoutDice(step.after) } : null,
    })),
    createdAt: roll.createdAt.toISOString(),
  };
}

function withoutDice(step: Step): StepRecord {
  const { label, title, figure, modifiers, difficulty, ruling, notes, hidden, open, unused } = step;
  return { label, title, figure, modifiers, difficulty, ruling, notes, hidden, open, unused };
}
