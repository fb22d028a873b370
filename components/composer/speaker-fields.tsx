"use client";

import { memo, type ReactNode } from "react";
import { Input, Select } from "@/components/ui/fields";
import { FieldError } from "@/components/ui/form";
import { useT } from "@/components/ui/translations";
import { ALIAS, type Draft, NO_CHARACTER } from "@/lib/drafts";
import type { Face } from "@/lib/server/campaigns/names";

interface Props extends Pick<Draft, "speaker" | "alias"> {
  speakers: Face[];
  isGm: boolean;
  isStory: boolean;
  onChange(changes: Partial<Draft>): void;
}

/** A draft's character may have gone to another player since. The first choice then stands in. */
export function availableSpeaker(speaker: string, speakers: Face[], isGm: boolean): string {
  if (speaker === NO_CHARACTER || (isGm && speaker === ALIAS) || speakers.some(({ id }) => id === speaker))
    return speaker;
  return (!isGm && speakers[0]?.id) || NO_CHARACTER;
}

export const SpeakerFields = memo(function SpeakerFields({
  speaker,
  alias,
  speakers,
  isGm,
  isStory,
  onChange,
}: Props): ReactNode {
  const t = useT();
  const nobody = { value: NO_CHARACTER, label: t(isGm && isStory ? "common.narrator" : "composer.asMyself") };
  const characters = speakers.map(({ id, name }) => ({ value: id, label: name }));
  const choices = isGm
    ? [nobody, ...characters, { value: ALIAS, label: t("composer.oneOff") }]
    : [...characters, nobody];
  return (
    <div className="speaker-fields field-row *:first:basis-60 *:first:flex-row *:first:items-center *:first:gap-3 [&_label]:shrink-0">
      <Select
        name="speaker"
        label={t("composer.speaker")}
        choices={choices}
        value={speaker}
        onChange={(event) => onChange({ speaker: event.currentTarget.value })}
      />
      {isGm && (
        <Input
          name="alias"
          label={t("composer.alias")}
          value={alias}
          onChange={(event) => onChange({ alias: event.currentTarget.value })}
          autoComplete="off"
        />
      )}
      <FieldError name="characterId" />
    </div>
  );
});
