"use client";

import { type ReactNode, useDeferredValue, useMemo } from "react";
import { Check, Input, Select } from "@/components/ui/fields";
import { useT } from "@/components/ui/translations";
import { useFieldValue } from "@/components/ui/use-field-value";
import { useLazy } from "@/components/ui/use-lazy";
import { readWholeNumber } from "@/lib/text";
import { scoped } from "@/messages/translate";
import type { DiceOptions } from "./dice-options";
import { DifficultyField } from "./difficulty-field";
import type { Forecast } from "./forecast";
import { chosenFormula } from "./roll-form";

const loadForecast = (): Promise<typeof import("./forecast")> => import("./forecast");

interface Props {
  options: DiceOptions;
  isGm: boolean;
  /** Whether the fields are on show, and the odds worth working out. */
  active: boolean;
  /** The server's, for a browser without JavaScript. */
  serverForecast?: Forecast | undefined;
}

/** `readRollForm` reads what these send. */
export function RollFields({ options, isGm, active, serverForecast }: Props): ReactNode {
  const t = useT();
  const [dice, setDice] = useFieldValue("dice", options.dice[0].formula);
  const [bonus, setBonus] = useFieldValue("bonus");
  const [typed, setTyped] = useFieldValue("formula");
  const [difficulty, setDifficulty] = useFieldValue("difficulty");
  const [plainDice, setPlainDice] = useFieldValue("plainDice");

  const formula = useDeferredValue(chosenFormula({ formula: typed, dice, bonus }));
  const engine = useLazy(loadForecast, active);
  const forecast = useMemo(
    () =>
      engine?.forecast(
        options.rules,
        { formula, difficulty: readWholeNumber(difficulty), plainDice: plainDice !== "" },
        t,
      ) ?? serverForecast,
    [engine, options.rules, formula, difficulty, plainDice, t, serverForecast],
  );

  return (
    <>
      <Input name="reason" label={t("rolls.reason")} placeholder={t("rolls.reasonExample")} autoComplete="off" />
      <div className="grid grid-cols-[1fr_4.5rem] gap-3">
        <Select
          name="dice"
          label={t("rolls.dice")}
          value={dice}
          onChange={(event) => [setDice(event.currentTarget.value), setTyped("")]}
          choices={options.dice.map((preset) => ({
            value: preset.formula,
            label: scoped(t, "dice")(`presets.${preset.id}`),
          }))}
        />
        <Input
          name="bonus"
          label={t("rolls.bonus")}
          placeholder="+0"
          autoComplete="off"
          value={bonus}
          onChange={(event) => [setBonus(event.currentTarget.value), setTyped("")]}
        />
      </div>
      <Input
        name="formula"
        label={t("rolls.formula")}
        hint={t("rolls.formulaHint")}
        placeholder={chosenFormula({ formula: "", dice, bonus })}
        value={typed}
        onChange={(event) => setTyped(event.currentTarget.value)}
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
      />
      <DifficultyField presets={options.difficulties} value={difficulty} onChange={setDifficulty} />
      {options.offersPlainDice && /d\s*6/i.test(formula) && (
        <Check
          name="plainDice"
          label={t("rolls.plainDice")}
          checked={plainDice !== ""}
          onChange={(event) => setPlainDice(event.currentTarget.checked ? "on" : "")}
        />
      )}
      {isGm && <Check name="secretDifficulty" label={t("rolls.keepDifficultySecret")} />}
      {isGm && <Check name="hidden" label={t("rolls.hide")} hint={t("rolls.hideHint")} />}
      <div className="forecast" data-refused={forecast?.refused} aria-live="polite">
        {forecast && <p>{forecast.reading}</p>}
        {forecast?.odds && <p className="font-semibold">{forecast.odds}</p>}
      </div>
    </>
  );
}
