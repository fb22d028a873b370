import type { ReactNode } from "react";
import { Check, type Choice } from "./fields";
import { FieldError } from "./form";

interface Props {
  name: string;
  label: string;
  hint?: string;
  choices: Choice[];
  defaultValue: readonly string[];
}

/** As `Radios`, where any number may be ticked. */
export function Checks({ name, label, hint, choices, defaultValue }: Props): ReactNode {
  return (
    <fieldset className="field">
      <legend>{label}</legend>
      {choices.map((choice) => (
        <Check key={choice.value} name={name} {...choice} defaultChecked={defaultValue.includes(choice.value)} />
      ))}
      <FieldError name={name} />
      {hint && <p className="hint">{hint}</p>}
    </fieldset>
  );
}
