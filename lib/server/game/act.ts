import type { Locale } from "@/lib/locales";
import { commitment } from "@/lib/ledger/parts";
import type { RollRequest } from "@/lib/ledger/records";
import { openRequest } from "@/lib/rules/game/catalogue";
import { type ActionResult, NO_MEMORY } from "@/lib/rules/game/result";
import { type PreparedAction, prepareAction, runAction } from "@/lib/rules/game/run";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { db, type Reader, writeCampaign } from "@/lib/server/db/client";
import { saltedFrom } from "@/lib/server/ledger/append";
import { diceOf } from "@/lib/server/ledger/dice";
import { checkedPlacing } from "@/lib/server/rolls/plan";
import { DiceRequest, type NonceSource } from "@/lib/server/rolls/request";
import { announceRoll } from "@/lib/server/rolls/tell";
import { openScene, requireWriting } from "@/lib/server/scenes/open";
import { digest, newId } from "@/lib/server/site/random";
import { actionColumns, hasSecretDifficulty, isBehindTheScreen, publicTitle } from "./columns";
import type { ActionInput } from "./inputs";
import { logStep, type Replay } from "./steps";
import { loadWorld, viewpointOf } from "./world";

/** Resolves an action of the rules once, however often it is asked, and returns the id of its roll. */
export async function act(
  viewer: Viewer,
  sceneId: string,
  input: ActionInput,
  nonceFrom: NonceSource = "roller",
): Promise<string> {
  const roller = signedIn(viewer);
  const table = await openScene(roller, sceneId);
  const { campaign, seat } = table;
  const request = new DiceRequest(table, roller.id, input, nonceFrom);
  const earlier = await request.earlierRoll(db());
  if (earlier) return earlier;
  requireWriting(table);
  const { character, ...placing } = await checkedPlacing(table, roller, {
    ...input,
    characterId: input.characterId ?? null,
  });

  const { action, values, override } = input;
  const asked = { action, actor: character?.id ?? null, values, override, by: viewpointOf(seat) };
  const text = saltedFrom(request.salt, "text", { reason: "" });
  const ledgerRequest: RollRequest = {
    nonce: request.nonce,
    action: { kind: "rule", name: action, choices: digest(["choices", request.salt, values]) },
    text: commitment("text", text),
    secret: null,
  };
  const dice = await diceOf(db(), campaign, ledgerRequest);
  async function resolve(reader: Reader): Promise<[PreparedAction, ActionResult]> {
    const prepared = prepareAction(await loadWorld(reader, campaign, sceneId), asked);
    return [
      prepared,
      runAction(prepared.snapshot, prepared.request, NO_MEMORY, (label, formula) => dice(label, formula).rolled),
    ];
  }

  // The slow work is done before taking the lock. It counts only if nothing was written meanwhile, so that two
  // actions at once never spend the same bullet.
  const rehearsal = await resolve(db());
  return writeCampaign(campaign.id, async (tx) => {
    const raced = await request.earlierRoll(tx);
    if (raced) return raced;
    const columns = await request.columns(tx);
    const [prepared, result] = columns.order === campaign.version + 1 ? rehearsal : await resolve(tx);

    const id = newId();
    const ledger = {
      request: ledgerRequest,
      text,
      supplied: request.supplied,
      rollerId: roller.id,
      rollerName: roller.name,
    };
    const replay: Replay = { ...prepared, decisions: {}, ledger };
    const entries: Record<string, number> = {};
    for (const step of result.steps) entries[step.label] = await logStep(tx, table, id, replay, step, dice);

    const unseen = isBehindTheScreen(result, prepared.snapshot);
    // What a GM does to a character belongs with the GM's narration, and not with its player's next post.
    const doneTo = openRequest(prepared.snapshot, prepared.request).action.scope === "gmOnFigure";
    const roll = await tx.roll.create({
      data: {
        id,
        ...columns,
        ...placing,
        ...(await actionColumns(tx, table, { rules: prepared.snapshot.rules, result, amendments: {}, entries })),
        hidden: placing.hidden || unseen,
        ownerId: unseen || (doneTo && !placing.postId) ? roller.id : placing.ownerId,
        action,
        characterId: character?.id ?? null,
        faceDown: false,
        selfNarrated: result.needsApproval,
        pending: result.needsApproval,
        reason: publicTitle(result, campaign.language as Locale),
        secretDifficulty: hasSecretDifficulty(result),
        replay: { create: { state: JSON.stringify(replay) } },
      },
    });
    await announceRoll(tx, table, roll, placing.ownerId);
    return id;
  });
}
