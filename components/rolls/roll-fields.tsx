"use client";

import { type ReactNode, useDeferredValue, useEffect, useMemo, useRef } from "react";
import { Check, Input, Select } from "@/components/ui/fields";
import { useField } from "@/components/ui/form";
import { StickyDisclosure } from "@/components/ui/sticky-disclosure";
import { useT } from "@/components/ui/translations";
import { useFieldValue } from "@/components/ui/use-field-value";
import { useLazy } from "@/components/ui/use-lazy";
import { FormFields } from "@/lib/form-fields";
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
  const { error } = useField("formula");

  const reading = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // On a slow connection, someone may have filled these in before this script arrived.
    const early = new FormFields(new FormData(reading.current?.closest("form") ?? undefined));
    const setters = {
      dice: setDice,
      bonus: setBonus,
      formula: setTyped,
      difficulty: setDifficulty,
      plainDice: setPlainDice,
    };
    for (const [name, set] of Object.entries(setters)) if (early.has(name)) set(early.text(name));
  }, [setDice, setBonus, setTyped, setDifficulty, setPlainDice]);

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
      <div className="grid grid-cols-[1fr_minmax(4.5rem,min-content)] gap-3 whitespace-nowrap">
        <Select
          name="dice"
          label={t("rolls.dice")}
          value={dice}
          onChange={(event) => {
            setDice(event.currentTarget.value);
            setTyped("");
          }}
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
          onChange={(event) => {
            setBonus(event.currentTarget.value);
            setTyped("");
          }}
        />
      </div>
      <p className="hint -mt-3">{t("rolls.bonusHint")}</p>
      <div className="-my-3">
        <StickyDisclosure summary={t("rolls.typeFormula")} inUse={typed !== "" || Boolean(error)}>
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
        </StickyDisclosure>
      </div>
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
      <div ref={reading} className="forecast" data-refused={forecast?.refused} aria-live="polite">
        {forecast && <p>{forecast.reading}</p>}
        {forecast?.odds && <p className="font-semibold">{forecast.odds}</p>}
      </div>
    </>
  );
}
