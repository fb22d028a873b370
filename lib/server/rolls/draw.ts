import { withoutText } from "@/lib/dice/formula";
import { sameJson } from "@/lib/ledger/canonical";
import type { Parts } from "@/lib/ledger/format";
import { commitment } from "@/lib/ledger/parts";
import type { RollRecord, RollRequest } from "@/lib/ledger/records";
import { recordedResults, termsOfRoll } from "@/lib/ledger/results";
import { besideField } from "@/lib/refusal";
import { sumOfModifiers } from "@/lib/rules/game/steps";
import { FORMULA_STEP, prepareFormula } from "@/lib/rules/resolve";
import type { Person } from "@/lib/server/accounts/viewer";
import { rulesOf } from "@/lib/server/campaigns/conventions";
import { db } from "@/lib/server/db/client";
import { salted, saltedFrom } from "@/lib/server/ledger/append";
import { diceOf } from "@/lib/server/ledger/dice";
import type { SceneTable } from "@/lib/server/scenes/open";
import { storableText } from "@/lib/text";
import type { RollPlan } from "./plan";
import type { DiceRequest } from "./request";
import type { FormulaDraw } from "./stored";

export interface Drawn {
  record: RollRecord;
  parts: Omit<Parts, "record">;
  draw: FormulaDraw;
}

/** Nothing that it returns is shown until it has been stored. */
export async function drawPlanned(
  { campaign, scene }: SceneTable,
  roller: Person,
  plan: RollPlan,
  { nonce, salt, supplied }: DiceRequest,
): Promise<Drawn> {
  const { asked, actual, difficulty, secret, pause, purpose } = plan;
  const rules = rulesOf(campaign);
  const options = { plainDice: plan.plainDice };
  const prepared = besideField("formula", () => prepareFormula(rules, actual.formula, options));

  const text = saltedFrom(salt, "text", { reason: plan.reason, formula: storableText(plan.typed) });
  const request: RollRequest = {
    nonce,
    action: {
      kind: "formula",
      formula: withoutText(asked.formula),
      modifier: asked.modifier,
      difficulty: secret ? null : difficulty,
      options,
    },
    text: commitment("text", text),
    secret: secret && commitment("secret", secret),
  };
  const askedTerms = termsOfRoll({ request });
  const terms = { ...askedTerms, formula: withoutText(actual.formula), modifier: sumOfModifiers(actual.modifiers) };
  const formula = withoutText(prepared);
  const { proof, rolled } = (await diceOf(db(), campaign, request))(FORMULA_STEP, formula);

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
      ...(!sameJson(terms, askedTerms) && { terms }),
      ...(purpose && { purpose }),
      ...(pause && { open: true }),
      formula,
      proof,
      rolled,
      results: recordedResults({ rules, formula, rolled, purpose }, { ...terms, difficulty, void: pause !== null }),
    },
    parts: {
      text,
      secret: secret ?? salted(null),
      names: salted({ roller: roller.name, character: plan.character?.name ?? null, scene: scene.title }),
    },
    draw: {
      rules,
      formula: prepared,
      modifiers: actual.modifiers,
      notes: actual.notes,
      difficulty,
      rolled,
      purpose,
      pause,
      bonus: null,
    },
  };
}
