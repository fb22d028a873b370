"use client";

import { memo, type ReactNode } from "react";
import { AudiencePicker } from "@/components/audience/audience-picker";
import { useField } from "@/components/ui/form";
import { Disclosure } from "@/components/ui/page";
import { useT } from "@/components/ui/translations";
import type { Draft } from "@/lib/drafts";
import { type Audience, EVERYONE } from "@/lib/policy/audience";
import type { Face } from "@/lib/server/campaigns/names";

interface Props {
  audience: Audience;
  inWords: string;
  recipients: Face[];
  gmTitle: string;
  onChange(changes: Partial<Draft>): void;
}

export const RecipientsBox = memo(function RecipientsBox({
  audience,
  inWords,
  recipients,
  gmTitle,
  onChange,
}: Props): ReactNode {
  const t = useT();
  const { error } = useField("audience");
  return (
    <Disclosure
      summary={
        <span className={audience === EVERYONE ? undefined : "text-secret"}>
          {t("composer.recipientsAre", { audience: inWords })}
        </span>
      }
      open={Boolean(error) || undefined}
    >
      <AudiencePicker
        name="audience"
        label={t("composer.recipients")}
        characters={recipients}
        gmTitle={gmTitle}
        value={audience}
        onChange={(next) => onChange({ audience: next })}
      />
    </Disclosure>
  );
});
