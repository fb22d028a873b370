import type { ReactNode } from "react";
import { updateCampaignAction } from "@/app/_actions/campaigns";
import { type PageProps, shownToGm, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { BasicFields, HouseRuleFields, HouseStyleFields } from "@/components/campaigns/campaign-fields";
import { StateForm, StateNotice } from "@/components/campaigns/state";
import { campaignTrail } from "@/components/campaigns/wording";
import { TermsForm } from "@/components/recruitment/terms-form";
import { Form, Submit } from "@/components/ui/form";
import { Page, Section } from "@/components/ui/page";
import { freezes, haltOf } from "@/lib/policy/state";
import { getCampaign } from "@/lib/server/campaigns/queries";

export const generateMetadata = titled((t) => t("campaigns.settings"));

export default async function CampaignSettingsPage({ params }: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { campaign } = await shownToGm(getCampaign(viewer, (await params).id));
  return (
    <Page title={t("campaigns.settings")} trail={campaignTrail(campaign)}>
      <StateNotice campaign={campaign} t={t} />
      {!campaign.takenDown && (
        <Form action={updateCampaignAction} hidden={{ id: campaign.id }} className="stack gap-6">
          <Section title={t("lifecycle.basics")}>
            <BasicFields campaign={campaign} t={t} />
          </Section>
          <HouseStyleFields campaign={campaign} t={t} />
          <HouseRuleFields campaign={campaign} t={t} />
          <Submit>{t("common.save")}</Submit>
        </Form>
      )}
      {!freezes(haltOf(campaign)) && <TermsForm campaign={campaign} t={t} />}
      {!campaign.takenDown && <StateForm campaign={campaign} t={t} />}
    </Page>
  );
}
