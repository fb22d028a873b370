"use client";

import { memo, type ReactNode, useEffect, useRef } from "react";
import type { DiceOptions } from "@/components/rolls/dice-options";
import { RollFields } from "@/components/rolls/roll-fields";
import type { FormState } from "@/components/ui/form-state";
import { Submit } from "@/components/ui/form";
import { useT } from "@/components/ui/translations";
import type { ComposerResult } from "./composer-result";
import { fold, useOpened } from "./use-opened";

interface Props {
  options: DiceOptions;
  isGm: boolean;
  /** Who will see the roll, in words. */
  audience: string;
  answer: FormState<ComposerResult>;
  onRoll(): void;
}

export const DiceBox = memo(function DiceBox({ options, isGm, audience, answer, onRoll }: Props): ReactNode {
  const t = useT();
  const { data, values, error } = answer;
  const box = useRef<HTMLDetailsElement>(null);
  const open = useOpened(box);
  useEffect(() => {
    if (data?.rolledId) fold(box.current);
  }, [data]);

  const inUse = Boolean(values?.intent?.includes("forecast") || (values?.intent?.includes("roll") && error));
  return (
    <details ref={box} className="disclosure dice-box" open={inUse || undefined}>
      <summary>{t("composer.rollDice")}</summary>
      <div className="stack">
        <RollFields options={options} isGm={isGm} active={open} serverForecast={data?.forecast} />
        <p className="hint">{t("composer.rollWarning", { audience })}</p>
        <div className="flex flex-wrap gap-2">
          <Submit name="intent" value="roll" onClick={onRoll}>
            {t("rolls.roll")}
          </Submit>
          <Submit name="intent" value="forecast" className="button without-script">
            {t("composer.showOdds")}
          </Submit>
        </div>
      </div>
    </details>
  );
});
