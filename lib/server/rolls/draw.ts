import { withoutText } from "@/lib/dice/formula";
import { parseFormula } from "@/lib/dice/parse";
import { drawStep } from "@/lib/ledger/draw";
import type { Parts } from "@/lib/ledger/format";
import { commitment } from "@/lib/ledger/parts";
import { FORMULA_STEP, type RollRecord, type RollRequest, type Supplied } from "@/lib/ledger/records";
import { recordedResults } from "@/lib/ledger/results";
import { besideField } from "@/lib/refusal";
import { prepareFormula } from "@/lib/rules/resolve";
import type { Person } from "@/lib/server/accounts/viewer";
import { rulesOf } from "@/lib/server/campaigns/conventions";
import { db } from "@/lib/server/db/client";
import { salted, saltedFrom } from "@/lib/server/ledger/append";
import type { SceneTable } from "@/lib/server/scenes/open";
import { storableText } from "@/lib/text";
import type { RollPlan } from "./plan";
import type { Draw } from "./stored";

export interface Entropy {
  nonce: string;
  salt: string;
  supplied: Supplied[];
}

export interface Drawn {
  record: RollRecord;
  parts: Omit<Parts, "record">;
  draw: Draw;
}

/** The only place where dice are drawn. Nothing that it returns is shown until it has been stored. */
export async function drawPlanned(
  { campaign, scene }: SceneTable,
  roller: Person,
  plan: RollPlan,
  { nonce, salt, supplied }: Entropy,
): Promise<Drawn> {
  const { difficulty, modifier, secret } = plan;
  const rules = rulesOf(campaign);
  const options = { plainDice: plan.plainDice };
  const typed = storableText(plan.formula);
  const parsed = besideField("formula", () => parseFormula(typed));
  const prepared = besideField("formula", () => prepareFormula(rules, parsed, options));

  const text = saltedFrom(salt, "text", { reason: plan.reason, formula: typed });
  const request: RollRequest = {
    nonce,
    action: {
      kind: "formula",
      formula: withoutText(parsed),
      modifier,
      difficulty: secret ? null : difficulty,
      options,
    },
    text: commitment("text", text),
    secret: secret && commitment("secret", secret),
  };
  const formula = withoutText(prepared);
  const { vrfSecret } = await db().ledgerKeys.findUniqueOrThrow({ where: { campaignId: campaign.id } });
  const { proof, rolled } = drawStep({ vrfSecret, ledger: campaign.ledgerId, step: FORMULA_STEP, request, formula });

  return {
    record: {
      kind: "roll",
      at: new Date().toISOString(),
      scene: scene.id,
      roller: roller.id,
      character: plan.character?.id ?? null,
      call: plan.call?.entrySeq ?? null,
      step: FORMULA_STEP,
      request,
      supplied,
      rules,
      formula,
      proof,
      rolled,
      results: recordedResults(
        { rules, formula, rolled },
        { difficulty, modifier, secretDifficulty: secret !== null, void: false },
      ),
    },
    parts: {
      text,
      secret: secret ?? salted(null),
      names: salted({ roller: roller.name, character: plan.character?.name ?? null, scene: scene.title }),
    },
    draw: { rules, formula: prepared, modifier, difficulty, rolled },
  };
}
