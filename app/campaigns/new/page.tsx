import type { ReactNode } from "react";
import { createCampaignAction } from "@/app/_actions/campaigns";
import { signedInVisitor, titled } from "@/app/_web/page";
import { BasicFields } from "@/components/campaigns/campaign-fields";
import { GuideLink } from "@/components/site/guide-link";
import { Input, Select } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Page } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import { SYSTEM_IDS } from "@/lib/rules/registry";

export const generateMetadata = titled((t) => t("campaigns.start"));

export default async function NewCampaignPage(): Promise<ReactNode> {
  const { locale, t } = await signedInVisitor();
  return (
    <Page title={t("campaigns.start")} lead={<GuideLink guide="gm" t={t} />}>
      <Form action={createCampaignAction}>
        <BasicFields campaign={{ title: "", synopsis: "", language: locale, visibility: "public" }} t={t}>
          <Select
            name="system"
            label={t("campaigns.system")}
            hint={t("campaigns.systemHint")}
            choices={SYSTEM_IDS.map((value) => ({ value, label: t(`dice.systems.${value}`) }))}
          />
        </BasicFields>
        <Input
          name="scene"
          label={t("campaigns.firstScene")}
          hint={t("campaigns.firstSceneHint")}
          defaultValue={t("campaigns.prologue")}
          autoComplete="off"
        />
        <Submit>{t("campaigns.create")}</Submit>
      </Form>
      <p>
        <a href={paths.importCampaign}>{t("archive.import.link")}</a>
      </p>
    </Page>
  );
}
