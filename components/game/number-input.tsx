"use client";

import type { ReactNode } from "react";
import { Field, Select } from "@/components/ui/fields";
import { useT } from "@/components/ui/translations";
import type { NumberField } from "@/lib/rules/fields/field";
import { digits, readWholeNumber } from "@/lib/text";
import type { Said } from "@/messages/said";

interface Props {
  field: Said<NumberField>;
  name: string;
  value: string;
  onChange(value: string): void;
}

export function NumberInput({ field, name, value, onChange }: Props): ReactNode {
  const t = useT();
  const described = { name, label: field.label, hint: field.hint };
  const rungs = (field.ladder ?? []).map((rung) => ({ value: String(rung.value), label: rung.label }));
  if (field.ladderOnly) {
    const others = [...new Set([value, String(field.default ?? "")])]
      .filter((one) => !rungs.some((rung) => rung.value === one))
      .map((one) => ({ value: one, label: one || "—" }));
    return (
      <Select
        {...described}
        value={value}
        choices={[...others, ...rungs]}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
    );
  }
  // A phone's number pad has neither a slash nor, on some, a minus sign.
  const numberPad = !field.spillsInto;
  return (
    <div className="stack gap-2">
      <Field {...described}>
        {(control) => (
          <div className="number-input">
            <input
              {...control}
              value={value}
              inputMode={numberPad ? "numeric" : "text"}
              autoComplete="off"
              onFocus={(event) => event.currentTarget.select()}
              onChange={(event) => onChange(event.currentTarget.value)}
            />
            {numberPad && field.min < 0 && (
              <button
                type="button"
                className="button"
                tabIndex={-1}
                aria-label={t("game.changeSign")}
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => onChange(withOtherSign(value))}
              >
                ±
              </button>
            )}
          </div>
        )}
      </Field>
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {rungs.map((rung) => (
          <button
            key={rung.value}
            type="button"
            className="chip"
            aria-pressed={rung.value === String(readWholeNumber(value))}
            onClick={() => onChange(rung.value)}
          >
            {rung.label} {digits(Number(rung.value))}
          </button>
        ))}
      </div>
    </div>
  );
}

/** With no number yet, it leaves the sign for the digits to follow. */
function withOtherSign(typed: string): string {
  const number = readWholeNumber(typed);
  if (number) return String(-number);
  return typed === "-" ? "" : "-";
}
