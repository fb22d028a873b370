"use client";

import type { ReactNode } from "react";
import { DifficultyField } from "@/components/rolls/difficulty-field";
import { OutcomeStamp } from "@/components/rolls/outcome";
import { numberInWords } from "@/components/rolls/result-words";
import { Input } from "@/components/ui/fields";
import { useT } from "@/components/ui/translations";
import { useFieldValue } from "@/components/ui/use-field-value";
import { judgeRoll, type Rules, rulesInForce } from "@/lib/rules/resolve";
import { readWholeNumber } from "@/lib/text";
import type { AmendableDraw } from "./amendable";

interface Props {
  draw: AmendableDraw;
  rules: Rules;
  voided: boolean;
  prefix: string;
}

/** One draw's terms, with the outcome that they would give on the same dice. */
export function RollChangeFields({ draw, rules, voided, prefix }: Props): ReactNode {
  const t = useT();
  const [difficulty, setDifficulty] = useFieldValue(`${prefix}difficulty`, String(draw.difficulty ?? ""));
  const [adjustment, setAdjustment] = useFieldValue(
    `${prefix}modifier`,
    draw.adjustment ? String(draw.adjustment) : "",
  );

  const terms = {
    difficulty: readWholeNumber(difficulty) ?? null,
    modifier: draw.modifier + (readWholeNumber(adjustment) ?? 0),
  };
  const readable = !Number.isNaN(terms.difficulty) && !Number.isNaN(terms.modifier);
  const results = readable ? judgeRoll(rules, draw.formula, draw.rolled, terms) : [];

  return (
    <>
      {(draw.step === "" || draw.difficulty !== null) && (
        <DifficultyField
          name={`${prefix}difficulty`}
          presets={rulesInForce(rules).system.difficulties}
          value={difficulty}
          onChange={setDifficulty}
        />
      )}
      <Input
        name={`${prefix}modifier`}
        label={t("rolls.adjustment")}
        hint={t("review.adjustmentHint")}
        placeholder="+0"
        className="max-w-28"
        value={adjustment}
        onChange={(event) => setAdjustment(event.currentTarget.value)}
      />
      <p className="forecast needs-script flex flex-wrap items-center gap-2" role="status">
        {t("review.sameDice")}
        {voided
          ? ` ${t("rolls.statuses.void")}`
          : results.map((result, index) => (
              <span key={index} className="flex items-center gap-2">
                <b>{numberInWords(result.total, rules, t)}</b> <OutcomeStamp result={result} t={t} />
              </span>
            ))}
      </p>
    </>
  );
}
