"use client";

import { type ComponentProps, type ReactNode, useId } from "react";
import { FieldError, useField } from "./form";
import { useEarlyText } from "./use-early-text";

interface FieldProps {
  name: string;
  label: string;
  hint?: string | undefined;
}

export interface Choice {
  value: string;
  label: string;
  hint?: string;
}

interface ControlProps {
  id: string;
  name: string;
  "aria-invalid": boolean;
  "aria-describedby": string;
}

export function Field({
  name,
  label,
  hint,
  children,
}: FieldProps & { children: (control: ControlProps, sent: string | undefined) => ReactNode }): ReactNode {
  const id = useId();
  const { error, sent } = useField(name);
  useEarlyText(id);
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, name, "aria-invalid": Boolean(error), "aria-describedby": `${id}-hint ${id}-error` }, sent?.[0])}
      <FieldError name={name} id={`${id}-error`} />
      {hint && (
        <p id={`${id}-hint`} className="hint">
          {hint}
        </p>
      )}
    </div>
  );
}

type Own<Tag extends "input" | "textarea" | "select"> = FieldProps & Omit<ComponentProps<Tag>, "name">;

function initial<Props extends { value?: unknown; defaultValue?: unknown }>(
  props: Props,
  sent: string | undefined,
): Props {
  return props.value === undefined && sent !== undefined ? { ...props, defaultValue: sent } : props;
}

export function Input({ name, label, hint, ...props }: Own<"input">): ReactNode {
  return (
    <Field {...{ name, label, hint }}>{(control, sent) => <input {...control} {...initial(props, sent)} />}</Field>
  );
}

export function TextArea({ name, label, hint, ...props }: Own<"textarea">): ReactNode {
  return (
    <Field {...{ name, label, hint }}>
      {(control, sent) => <textarea rows={4} {...control} {...initial(props, sent)} />}
    </Field>
  );
}

export function Select({ name, label, hint, choices, ...props }: Own<"select"> & { choices: Choice[] }): ReactNode {
  return (
    <Field {...{ name, label, hint }}>
      {(control, sent) => (
        <select {...control} {...initial(props, sent)}>
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A checkbox, or with `type="radio"` one of several. */
export function Check({ name, label, hint, value = "on", defaultChecked, ...props }: Own<"input">): ReactNode {
  const { sent } = useField(name);
  const hintId = useId();
  const start = props.checked === undefined && { defaultChecked: sent ? sent.includes(String(value)) : defaultChecked };
  return (
    <div className="check">
      <label>
        <input type="checkbox" name={name} value={value} aria-describedby={hint && hintId} {...start} {...props} />
        <span>{label}</span>
      </label>
      {hint && (
        <p id={hintId} className="hint">
          {hint}
        </p>
      )}
    </div>
  );
}

export function Radios({
  name,
  label,
  choices,
  defaultValue,
}: FieldProps & { choices: Choice[]; defaultValue: string }): ReactNode {
  return (
    <fieldset className="field">
      <legend>{label}</legend>
      {choices.map((choice) => (
        <Check key={choice.value} type="radio" name={name} {...choice} defaultChecked={choice.value === defaultValue} />
      ))}
      <FieldError name={name} />
    </fieldset>
  );
}
