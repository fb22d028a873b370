"use client";

import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { actAction } from "@/app/_actions/game";
import { useEntropy } from "@/components/rolls/use-entropy";
import { Check, Field, Input, Select } from "@/components/ui/fields";
import { FormScope } from "@/components/ui/form";
import { FormError } from "@/components/ui/form-error";
import { useT } from "@/components/ui/translations";
import { useForm } from "@/components/ui/use-form";
import { formDataOf } from "@/lib/form-fields";
import { anchor, paths } from "@/lib/paths";
import { type Audience, EVERYONE } from "@/lib/policy/audience";
import type { Values } from "@/lib/rules/fields/field";
import type { Face } from "@/lib/server/campaigns/names";
import { valueOf } from "./field-values";
import type { Outlook } from "./offer";
import { useOffer } from "./use-offer";
import { ValueFields } from "./value-fields";

export interface ActionPanelProps {
  sceneId: string;
  campaignId: string;
  /** Those that this person can act with. A GM can also act on the table as a whole. */
  actors: Face[];
  /** Who acts until another is chosen. */
  speakerId: string;
  isGm: boolean;
  audience: Audience;
  /** Changes whenever the page is refreshed. */
  version: string;
  /** For a GM who acts on a post, whose audience it then takes. */
  postId?: string;
  onDone(): void;
}

/** It stands inside the composer's form, so it sends what it holds by hand. */
export function ActionPanel({
  sceneId,
  campaignId,
  actors,
  speakerId,
  isGm,
  audience,
  version,
  postId = "",
  onDone,
}: ActionPanelProps): ReactNode {
  const t = useT();
  const [chosenActor, setActor] = useState<string | null>(null);
  const characterId =
    chosenActor ?? actors.find(({ id }) => id === speakerId)?.id ?? (isGm ? "" : (actors[0]?.id ?? ""));
  const [chosenAction, setAction] = useState("");
  const [typed, setTyped] = useState<Values>({});
  const [override, setOverride] = useState("");
  const [hidden, setHidden] = useState(false);

  const asked = { characterId, action: chosenAction, values: JSON.stringify(typed), override };
  const { offer, current, failed } = useOffer(sceneId, asked, version);
  const action = offer?.actions.find(({ id }) => id === chosenAction) ?? offer?.actions[0];
  // A target who has since left the fight must not linger in the request.
  const lapsed =
    action?.fields.filter((field) => field.id in typed && String(valueOf(field, typed)) !== String(typed[field.id])) ??
    [];
  if (lapsed.length > 0)
    setTyped({ ...typed, ...Object.fromEntries(lapsed.map((field) => [field.id, valueOf(field, typed)])) });

  const control = useForm(actAction);
  // The card is on the page once the request is no longer pending, and in its place once this panel has gone.
  const rollId = control.pending ? undefined : control.state.data;
  const finish = useEffectEvent(onDone);
  useEffect(() => {
    if (!rollId) return;
    finish();
    return () => showCard(rollId);
  }, [rollId]);
  const entropy = useEntropy(version, control.state);

  function send(): void {
    const data = formDataOf({
      ...asked,
      ...entropy,
      sceneId,
      postId,
      action: action?.id ?? "",
      hidden: hidden ? "on" : "",
      audience: audience === EVERYONE ? EVERYONE : "some",
    });
    for (const id of audience === EVERYONE ? [] : audience) data.append("audience.to", id);
    if (!control.pending) control.send(data);
  }

  function choose(id: string): void {
    setAction(id);
    setTyped({});
    setOverride("");
  }

  const outlook = offer?.outlook;
  const { error, alsoWrong } = control.state;
  return (
    <FormScope control={{ ...control, state: { error, alsoWrong } }}>
      {(isGm || actors.length > 1) && (
        <Select
          name="actor"
          label={t("game.actor")}
          value={characterId}
          onChange={(event) => {
            setActor(event.currentTarget.value);
            choose("");
          }}
          choices={[
            ...(isGm ? [{ value: "", label: t("game.theTable") }] : []),
            ...actors.map(({ id, name }) => ({ value: id, label: name })),
          ]}
        />
      )}
      {!offer && <p className="hint">{t(failed ? "game.noOffer" : "game.loading")}</p>}
      {offer && !action && <p className="hint">{t("game.nothingToDo")}</p>}
      {offer && action && (
        <>
          <Field name="actionId" label={t("game.action")}>
            {(field) => (
              <select {...field} value={action.id} onChange={(event) => choose(event.currentTarget.value)}>
                {[...new Set(offer.actions.map(({ group }) => group))].map((group) => (
                  <optgroup key={group} label={group}>
                    {offer.actions
                      .filter((one) => one.group === group)
                      .map(({ id, label }) => (
                        <option key={id} value={id}>
                          {label}
                        </option>
                      ))}
                  </optgroup>
                ))}
              </select>
            )}
          </Field>
          <ValueFields
            key={action.id}
            fields={action.fields}
            values={typed}
            onChange={(values) => {
              setAction(action.id);
              setTyped(values);
            }}
            prefix="values."
            campaignId={campaignId}
          />
          {isGm && (
            <Check
              name="hideAction"
              label={t("game.hide")}
              checked={hidden}
              onChange={(event) => setHidden(event.currentTarget.checked)}
            />
          )}
          <div
            className="forecast"
            aria-live="polite"
            aria-busy={!current}
            data-refused={outlook?.refused && !outlook.aboutField}
          >
            {outlook && <OutlookLines outlook={outlook} />}
          </div>
          {isGm && (override !== "" || (outlook?.refused && outlook.overridable)) && (
            <Input
              name="override"
              label={t("game.override")}
              hint={t("game.overrideHint")}
              value={override}
              onChange={(event) => setOverride(event.currentTarget.value)}
              autoComplete="off"
            />
          )}
          {!error?.field?.startsWith("values.") && <FormError error={error} />}
          <div className="flex items-center justify-between gap-4">
            <button
              type="button"
              className="button primary grow sm:grow-0"
              aria-disabled={control.pending}
              onClick={send}
            >
              {t("game.act")}
            </button>
            {characterId && (
              <a className="py-2.5" href={paths.character(characterId)}>
                {t("game.seeSheet")}
              </a>
            )}
          </div>
        </>
      )}
    </FormScope>
  );
}

/** Book-keeping leaves no card. */
function showCard(rollId: string): void {
  const card = document.getElementById(anchor(rollId));
  card?.setAttribute("tabindex", "-1");
  card?.focus({ preventScroll: true });
  card?.scrollIntoView({ block: "nearest" });
}

function OutlookLines({ outlook }: { outlook: Outlook }): ReactNode {
  if (outlook.refused)
    return (
      <p>
        {outlook.message} {outlook.link && <a href={outlook.link.href}>{outlook.link.label}</a>}
      </p>
    );
  return (
    <>
      {outlook.lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      {outlook.odds && <p className="font-semibold">{outlook.odds}</p>}
    </>
  );
}
