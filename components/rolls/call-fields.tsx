"use client";

import { type ReactNode, useState } from "react";
import { Check, type Choice, Input, Select } from "@/components/ui/fields";
import { FieldError, useField } from "@/components/ui/form";
import { useT } from "@/components/ui/translations";
import { useFieldValue } from "@/components/ui/use-field-value";
import type { CallView } from "@/lib/server/calls/views";
import type { Face } from "@/lib/server/campaigns/names";
import type { DiceOptions } from "./dice-options";
import { DifficultyField } from "./difficulty-field";

interface Props {
  options: DiceOptions;
  players: Face[];
  npcs: Face[];
  /** What can be named from the sheets. */
  scores: Choice[];
  /** A call to make again, after a tie. */
  again: CallView | null;
}

export function CallFields({ options, players, npcs, scores, again }: Props): ReactNode {
  const t = useT();
  const everyone = players.map(({ id }) => id);
  const [called, setCalled] = useState(
    useField("sides").sent ?? again?.sides.map(({ characterId }) => characterId) ?? everyone,
  );
  const [score, setScore] = useFieldValue("score", again?.sides.find((side) => side.score)?.score?.id);
  const [difficulty, setDifficulty] = useFieldValue("difficulty");
  return (
    <>
      <Input
        name="reason"
        label={t("rolls.reason")}
        placeholder={t("calls.reasonExample")}
        defaultValue={again?.reason}
        required
        autoComplete="off"
      />
      {scores.length > 0 && (
        <Select
          name="score"
          label={t("calls.score")}
          hint={t("calls.scoreHint")}
          value={score}
          onChange={(event) => setScore(event.currentTarget.value)}
          choices={[{ value: "", label: t("calls.noScore") }, ...scores]}
        />
      )}
      {score === "" && (
        <Input
          name="formula"
          label={t("calls.formula")}
          hint={t("calls.formulaHint")}
          defaultValue={options.dice[0].formula}
          autoCapitalize="none"
          spellCheck={false}
        />
      )}
      <fieldset className="field">
        <legend>{t("calls.who")}</legend>
        <div className="needs-script flex gap-1.5">
          <button type="button" className="chip" onClick={() => setCalled(everyone)}>
            {t("calls.allPlayers")}
          </button>
          <button type="button" className="chip" onClick={() => setCalled([])}>
            {t("calls.nobody")}
          </button>
        </div>
        <ul className="ruled tight">
          {[...players, ...npcs].map(({ id, name }) => {
            const before = again?.sides.find(({ characterId }) => characterId === id);
            return (
              <li key={id} className="call-row">
                <Check
                  name="sides"
                  value={id}
                  label={everyone.includes(id) ? name : `${name} (${t("calls.npc")})`}
                  checked={called.includes(id)}
                  onChange={({ currentTarget }) =>
                    setCalled(currentTarget.checked ? [...called, id] : called.filter((one) => one !== id))
                  }
                />
                <details open={before && (!before.score || before.modifier !== 0)}>
                  <summary aria-label={`${t("calls.adjust")}: ${name}`}>{t("calls.adjust")}</summary>
                  <div className="grid grid-cols-[1fr_6.5rem] gap-3 pb-2 pl-7" role="group" aria-label={name}>
                    <Input
                      name={`formula.${id}`}
                      label={t("calls.ownFormula")}
                      defaultValue={before?.score ? "" : before?.formula}
                      autoCapitalize="none"
                      spellCheck={false}
                    />
                    <Input
                      name={`modifier.${id}`}
                      label={t("calls.modifier")}
                      placeholder="+0"
                      defaultValue={before?.modifier || undefined}
                    />
                  </div>
                </details>
              </li>
            );
          })}
        </ul>
        <FieldError name="sides" />
      </fieldset>
      <DifficultyField presets={options.difficulties} value={difficulty} onChange={setDifficulty} />
      <Check name="secretDifficulty" label={t("rolls.keepDifficultySecret")} />
      <Check name="opposed" label={t("calls.opposed")} hint={t("calls.opposedHint")} defaultChecked={again?.opposed} />
      <Check name="private" label={t("calls.private")} defaultChecked={Array.isArray(again?.audience)} />
    </>
  );
}
