"use client";

import { type ReactNode, useState } from "react";
import { Check } from "@/components/ui/fields";
import { FieldError, useField } from "@/components/ui/form";
import { useT } from "@/components/ui/translations";
import { type Audience, EVERYONE } from "@/lib/policy/audience";

interface Props {
  name: string;
  label: string;
  characters: { id: string; name: string }[];
  gmTitle: string;
  /** For a private note, which can never be for everyone. */
  privateOnly?: boolean;
}

/** `FormFields.audience` reads what this sends. */
export function AudiencePicker({
  name,
  label,
  characters,
  gmTitle,
  privateOnly,
  value,
  onChange,
}: Props & { value: Audience; onChange(audience: Audience): void }): ReactNode {
  const t = useT();
  const ticked = value === EVERYONE ? [] : value;
  const toggle = (id: string, on: boolean): void => onChange(on ? [...ticked, id] : ticked.filter((one) => one !== id));
  return (
    <fieldset className="field">
      <legend>{label}</legend>
      {!privateOnly && (
        <>
          <Check
            type="radio"
            name={name}
            value={EVERYONE}
            label={t("common.audience.everyone")}
            checked={value === EVERYONE}
            onChange={() => onChange(EVERYONE)}
          />
          <Check
            type="radio"
            name={name}
            value="some"
            label={t("common.audience.some", { gm: gmTitle })}
            checked={value !== EVERYONE}
            onChange={() => onChange(ticked)}
          />
        </>
      )}
      <div className={privateOnly ? "flex flex-wrap gap-x-5" : "flex flex-wrap gap-x-5 pl-7"}>
        {characters.map(({ id, name: characterName }) => (
          <Check
            key={id}
            name={`${name}.to`}
            value={id}
            label={characterName}
            checked={ticked.includes(id)}
            onChange={(event) => toggle(id, event.currentTarget.checked)}
          />
        ))}
      </div>
      {value !== EVERYONE && ticked.length === 0 && (
        <p className="hint">{t("common.audience.noneTicked", { gm: gmTitle })}</p>
      )}
      <FieldError name={name} />
    </fieldset>
  );
}

/** The picker for a form that keeps no state of its own. */
export function AudienceField({ initial, ...props }: Props & { initial: Audience }): ReactNode {
  const choice = useField(props.name).sent;
  const ticked = useField(`${props.name}.to`).sent;
  const [value, setValue] = useState(
    ticked ? (choice?.[0] === EVERYONE && ticked.length === 0 ? EVERYONE : ticked) : initial,
  );
  return <AudiencePicker {...props} value={value} onChange={setValue} />;
}
