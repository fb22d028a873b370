"use client";

import type { ReactNode } from "react";
import { RollChangeFields } from "./roll-change-fields";
import { Check, Select } from "@/components/ui/fields";
import { useT } from "@/components/ui/translations";
import { useFieldValue } from "@/components/ui/use-field-value";
import type { Amendable } from "./amendable";

/** The numbers of a roll, or of one step of an action, and the switch that voids the whole. */
export function AmendFields({ roll, prefix = "" }: { roll: Amendable; prefix?: string }): ReactNode {
  const t = useT();
  const [label, setLabel] = useFieldValue(`${prefix}step`, roll.mainStep);
  const [voided, setVoided] = useFieldValue(`${prefix}void`, roll.void ? "on" : "");
  const draw = roll.draws.find((one) => one.step === label);
  return (
    <fieldset className="card stack">
      <legend className="px-1 font-semibold">{roll.title}</legend>
      {roll.draws.length > 1 && (
        <Select
          name={`${prefix}step`}
          label={t("review.step")}
          value={label}
          onChange={(event) => setLabel(event.currentTarget.value)}
          choices={roll.draws.map(({ step, title }) => ({ value: step, label: title }))}
        />
      )}
      {draw && (
        <RollChangeFields key={draw.step} draw={draw} rules={roll.rules} voided={voided !== ""} prefix={prefix} />
      )}
      <Check
        name={`${prefix}void`}
        label={t("review.void")}
        checked={voided !== ""}
        onChange={(event) => setVoided(event.currentTarget.checked ? "on" : "")}
      />
      {roll.draws.some(({ step }) => step) && <p className="hint">{t("review.actionHint")}</p>}
    </fieldset>
  );
}
