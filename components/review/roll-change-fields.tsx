"use client";

import type { ReactNode } from "react";
import { DifficultyField } from "@/components/rolls/difficulty-field";
import { OutcomeStamp } from "@/components/rolls/outcome";
import { numberInWords } from "@/components/rolls/result-words";
import { Check, Input } from "@/components/ui/fields";
import { useT } from "@/components/ui/translations";
import { useFieldValue } from "@/components/ui/use-field-value";
import { recordedResults } from "@/lib/ledger/results";
import { rulesInForce } from "@/lib/rules/resolve";
import type { RollView } from "@/lib/server/rolls/views";
import { readWholeNumber } from "@/lib/text";

/** A roll's terms, with the outcome that they would give on the same dice. */
export function RollChangeFields({ roll, prefix = "" }: { roll: RollView; prefix?: string }): ReactNode {
  const t = useT();
  const [difficulty, setDifficulty] = useFieldValue(`${prefix}difficulty`, String(roll.difficulty ?? ""));
  const [adjustment, setAdjustment] = useFieldValue(
    `${prefix}modifier`,
    roll.adjustment ? String(roll.adjustment) : "",
  );
  const [voided, setVoided] = useFieldValue(`${prefix}void`, roll.void ? "on" : "");

  const { rules, formula, rolled } = roll;
  const terms = {
    difficulty: readWholeNumber(difficulty) ?? null,
    modifier: roll.modifier + (readWholeNumber(adjustment) ?? 0),
  };
  const readable = !Number.isNaN(terms.difficulty) && !Number.isNaN(terms.modifier);
  const results =
    rolled && readable
      ? recordedResults({ rules, formula, rolled }, { ...terms, secretDifficulty: false, void: false })
      : [];

  return (
    <fieldset className="card stack">
      <legend className="px-1 font-semibold">{roll.reason}</legend>
      <DifficultyField
        name={`${prefix}difficulty`}
        presets={rulesInForce(rules).system.difficulties}
        value={difficulty}
        onChange={setDifficulty}
      />
      <Input
        name={`${prefix}modifier`}
        label={t("rolls.adjustment")}
        hint={t("review.adjustmentHint")}
        placeholder="+0"
        className="max-w-28"
        value={adjustment}
        onChange={(event) => setAdjustment(event.currentTarget.value)}
      />
      <Check
        name={`${prefix}void`}
        label={t("review.void")}
        checked={voided !== ""}
        onChange={(event) => setVoided(event.currentTarget.checked ? "on" : "")}
      />
      <p className="forecast needs-script flex flex-wrap items-center gap-2" role="status">
        {t("review.sameDice")}
        {voided
          ? ` ${t("rolls.statuses.void")}`
          : results.map((result, index) => (
              <span key={index}>
                <b>{numberInWords(result.total, rules, t)}</b> <OutcomeStamp result={result} t={t} />
              </span>
            ))}
      </p>
    </fieldset>
  );
}
