"use client";

import { type ReactNode, useRef } from "react";
import { flushSync } from "react-dom";
import { Check, Input, Select, TextArea } from "@/components/ui/fields";
import { FieldError, useFormAnswer } from "@/components/ui/form";
import { errorOf } from "@/components/ui/form-state";
import { randomHex } from "@/components/ui/random-hex";
import { StickyDisclosure } from "@/components/ui/sticky-disclosure";
import { useT } from "@/components/ui/translations";
import type { ListField, Row, Value, Values } from "@/lib/rules/fields/field";
import type { Said } from "@/messages/said";
import { alphabetised, isAtDefault, type SaidField, shownFields, valueOf } from "./field-values";
import { NumberInput } from "./number-input";
import { PictureField } from "./picture-field";

interface Props {
  fields: SaidField[];
  /** Numbers stay as they were typed, for the server to read. Whatever is missing has its default. */
  values: Values;
  onChange(values: Values): void;
  /** What goes before each field's id in its name, and so in an error's `field`. */
  prefix: string;
  /** Where pictures are uploaded. Null for someone who cannot, who is not asked for any. */
  campaignId: string | null;
}

/** Draws any rule system's fields, for a sheet or an action. */
export function ValueFields({ fields, ...props }: Props): ReactNode {
  const t = useT();
  const answer = useFormAnswer();
  const shown = alphabetised(shownFields(fields, props.values));
  const folded = shown.filter(({ seldom }) => seldom);
  const inUse = folded.some((field) => !isAtDefault(field, props.values) || errorOf(answer, props.prefix + field.id));
  return (
    <>
      <FieldGrid fields={shown.filter(({ seldom }) => !seldom)} {...props} />
      {folded.length > 0 && (
        <StickyDisclosure summary={t("game.moreOptions")} inUse={inUse}>
          <FieldGrid fields={folded} {...props} />
        </StickyDisclosure>
      )}
    </>
  );
}

function FieldGrid({ fields, values, onChange, prefix, campaignId }: Props): ReactNode {
  return (
    <div className="value-fields">
      {fields.map((field) => (
        <div
          key={field.id}
          data-type={field.type === "number" && field.ladder && !field.ladderOnly ? "ladder" : field.type}
        >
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

interface OneProps<Kind> {
  field: Kind;
  name: string;
  value: Value;
  onChange(value: Value): void;
  campaignId: string | null;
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
      return <NumberInput field={field} {...typed} onChange={onChange} />;
    case "text":
      return field.multiline ? <TextArea rows={3} {...typed} /> : <Input autoComplete="off" {...typed} />;
    case "formula":
      return <Input autoComplete="off" autoCapitalize="none" spellCheck={false} {...typed} />;
    case "flag":
      return (
        <Check {...described} checked={value === true} onChange={(event) => onChange(event.currentTarget.checked)} />
      );
    case "choice":
      return <Select choices={alphabetised(field.options)} {...typed} />;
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
        props.campaignId && (
          <PictureField
            label={field.label}
            imageId={value as string | null}
            onChange={onChange}
            campaignId={props.campaignId}
          />
        )
      );
    case "list":
      return <Rows field={field} {...props} />;
  }
}

function Rows({ field, name, value, onChange, campaignId }: OneProps<Said<ListField>>): ReactNode {
  const t = useT();
  const list = useRef<HTMLFieldSetElement>(null);
  const rows = value as Row[];

  function change(next: Row[], thenFocus: string): void {
    flushSync(() => onChange(next));
    list.current?.querySelector<HTMLElement>(thenFocus)?.focus();
  }

  return (
    <fieldset ref={list} className="field gap-3">
      <legend className="pb-1">{field.label}</legend>
      {field.hint && <p className="hint">{field.hint}</p>}
      {rows.map((row, index) => (
        <div key={row.id} role="group" aria-label={`${field.label} ${index + 1}`} className="card stack gap-1 p-3 pb-1">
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
            onClick={() => change(rows.toSpliced(index, 1), ":scope > button")}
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
          onClick={() => change([...rows, { id: randomHex().slice(0, 12) }], ":scope > div:last-of-type input")}
        >
          {field.addLabel}
        </button>
      )}
    </fieldset>
  );
}
