"use client";

import type { ReactNode } from "react";
import { Check, Input, Select, TextArea } from "@/components/ui/fields";
import { FieldError } from "@/components/ui/form";
import { randomHex } from "@/components/ui/random-hex";
import { useT } from "@/components/ui/translations";
import type { Field, ListField, NumberField, Row, Value, Values } from "@/lib/rules/fields/field";
import { readWholeNumber } from "@/lib/text";
import type { Said } from "@/messages/said";
import { PictureField } from "./picture-field";

export type SaidField = Said<Field>;

interface Props {
  fields: SaidField[];
  /** Numbers stay as they were typed, for the server to read. Whatever is missing has its default. */
  values: Values;
  onChange(values: Values): void;
  /** What goes before each field's id in its name, and so in an error's `field`. */
  prefix: string;
  campaignId: string;
}

/** Draws any rule system's fields, for a sheet or an action. */
export function ValueFields({ fields, values, onChange, prefix, campaignId }: Props): ReactNode {
  return (
    <div className="value-fields">
      {shownFields(fields, values).map((field) => (
        <div key={field.id} data-type={field.type === "number" && field.ladder ? "ladder" : field.type}>
          <OneField
            field={field}
            name={prefix + field.id}
            value={valueOf(field, values)}
            onChange={(value) => onChange({ ...values, [field.id]: value })}
            campaignId={campaignId}
          />
        </div>
      ))}
    </div>
  );
}

/** A choice that is no longer on offer gives way to the default. */
export function valueOf(field: SaidField, values: Values): Value {
  const value = values[field.id] ?? (field.default as Value);
  if (field.type === "choice") return field.options.some((option) => option.value === value) ? value : field.default;
  if (field.type === "choices")
    return field.options.map((option) => option.value).filter((one) => (value as string[]).includes(one));
  return value;
}

function shownFields(fields: SaidField[], values: Values): SaidField[] {
  const effective: Values = {};
  return fields.filter((field) => {
    const { shownWhen } = field;
    const shown = !shownWhen || shownWhen.is.some((wanted) => wanted === effective[shownWhen.field]);
    const value = shown ? valueOf(field, values) : (field.default as Value);
    effective[field.id] = field.type === "number" ? (readWholeNumber(String(value ?? "")) ?? field.default) : value;
    return shown;
  });
}

interface OneProps<Kind> {
  field: Kind;
  name: string;
  value: Value;
  onChange(value: Value): void;
  campaignId: string;
}

function OneField({ field, ...props }: OneProps<SaidField>): ReactNode {
  const { name, value, onChange } = props;
  const described = { name, label: field.label, hint: field.hint };
  const typed = {
    ...described,
    value: String(value ?? ""),
    onChange: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  switch (field.type) {
    case "number":
      return <NumberInput field={field} {...props} />;
    case "text":
      return field.multiline ? <TextArea rows={3} {...typed} /> : <Input autoComplete="off" {...typed} />;
    case "formula":
      return <Input autoComplete="off" autoCapitalize="none" spellCheck={false} {...typed} />;
    case "flag":
      return (
        <Check {...described} checked={value === true} onChange={(event) => onChange(event.currentTarget.checked)} />
      );
    case "choice":
      return <Select choices={field.options} {...typed} />;
    case "choices": {
      const chosen = value as string[];
      return (
        <fieldset className="field">
          <legend>{field.label}</legend>
          <div className="flex flex-wrap gap-x-5">
            {field.options.map((option) => (
              <Check
                key={option.value}
                name={name}
                {...option}
                checked={chosen.includes(option.value)}
                onChange={(event) =>
                  onChange(
                    event.currentTarget.checked
                      ? [...chosen, option.value]
                      : chosen.filter((one) => one !== option.value),
                  )
                }
              />
            ))}
          </div>
          <FieldError name={name} />
          {field.hint && <p className="hint">{field.hint}</p>}
        </fieldset>
      );
    }
    case "picture":
      return (
        <PictureField
          label={field.label}
          imageId={value as string | null}
          onChange={onChange}
          campaignId={props.campaignId}
        />
      );
    case "list":
      return <Rows field={field} {...props} />;
  }
}

function NumberInput({ field, name, value, onChange }: OneProps<Said<NumberField>>): ReactNode {
  const text = String(value ?? "");
  const control = { name, label: field.label, hint: field.hint, value: text };
  const rungs = (field.ladder ?? []).map((rung) => ({ value: String(rung.value), label: rung.label }));
  if (field.ladderOnly) {
    const others = [...new Set([text, String(field.default ?? "")])]
      .filter((one) => !rungs.some((rung) => rung.value === one))
      .map((one) => ({ value: one, label: one || "—" }));
    return (
      <Select {...control} choices={[...others, ...rungs]} onChange={(event) => onChange(event.currentTarget.value)} />
    );
  }
  return (
    <div className="stack gap-2">
      {/* A phone's number pad has no minus sign. */}
      <Input
        {...control}
        inputMode={field.min < 0 ? "text" : "numeric"}
        autoComplete="off"
        className="max-w-28"
        onChange={(event) => onChange(event.currentTarget.value)}
      />
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {rungs.map((rung) => (
          <button
            key={rung.value}
            type="button"
            className="chip"
            aria-pressed={rung.value === text}
            onClick={() => onChange(rung.value)}
          >
            {rung.label} {rung.value}
          </button>
        ))}
      </div>
    </div>
  );
}

function Rows({ field, name, value, onChange, campaignId }: OneProps<Said<ListField>>): ReactNode {
  const t = useT();
  const rows = value as Row[];
  return (
    <fieldset className="field gap-3">
      <legend className="pb-1">{field.label}</legend>
      {field.hint && <p className="hint">{field.hint}</p>}
      {rows.map((row, index) => (
        <div key={index} role="group" aria-label={`${field.label} ${index + 1}`} className="card stack gap-2 p-3">
          <ValueFields
            fields={field.fields}
            values={row}
            prefix={`${name}.${index}.`}
            campaignId={campaignId}
            onChange={(changed) => onChange(rows.with(index, changed as Row))}
          />
          <button
            type="button"
            className="button quiet danger self-end"
            onClick={() => onChange(rows.toSpliced(index, 1))}
          >
            {t("game.removeRow")}
          </button>
        </div>
      ))}
      <FieldError name={name} />
      {rows.length < field.maxRows && (
        <button
          type="button"
          className="button self-start"
          onClick={() => onChange([...rows, { id: randomHex().slice(0, 12) }])}
        >
          {field.addLabel}
        </button>
      )}
    </fieldset>
  );
}
