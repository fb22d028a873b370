import type { ReactNode } from "react";
import { createSceneAction } from "@/app/_actions/scenes";
import { ClientMessages } from "@/app/_web/client-messages";
import { AudienceField } from "@/components/audience/audience-picker";
import { roleName, type Wording } from "@/components/campaigns/wording";
import { Input, Select } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Disclosure } from "@/components/ui/page";
import { SCENE_KINDS } from "@/lib/policy/acts";
import { EVERYONE } from "@/lib/policy/audience";
import type { Face } from "@/lib/server/campaigns/names";

export function NewScene({ open, cast, ...wording }: Wording & { open: boolean; cast: Face[] }): ReactNode {
  const { campaign, t } = wording;
  return (
    <Disclosure summary={t("scenes.open")} open={open}>
      <Form action={createSceneAction} hidden={{ campaignId: campaign.id }}>
        <Input name="title" label={t("scenes.title")} required autoComplete="off" />
        <Select
          name="kind"
          label={t("scenes.kind")}
          hint={t("scenes.kindHint")}
          choices={SCENE_KINDS.map((value) => ({ value, label: t(`scenes.kinds.${value}`) }))}
        />
        <ClientMessages of={["common"]}>
          <AudienceField
            name="cast"
            label={t("scenes.cast")}
            characters={cast}
            gmTitle={roleName("gm", wording)}
            initial={EVERYONE}
          />
        </ClientMessages>
        <Submit>{t("scenes.create")}</Submit>
      </Form>
    </Disclosure>
  );
}
