import type { ReactNode } from "react";
import { handCampaignAction } from "@/app/_actions/lifecycle";
import { type PageProps, shownToGm, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { memberChoice } from "@/components/campaigns/member-choices";
import { campaignTrail } from "@/components/campaigns/wording";
import { Radios, Select } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Empty, Page } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import { listMembers, STAYS } from "@/lib/server/campaigns/members";
import { getCampaign } from "@/lib/server/campaigns/queries";

export const generateMetadata = titled((t) => t("lifecycle.succession.title"));

export default async function CampaignHandoverPage({ params }: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { campaign } = await shownToGm(getCampaign(viewer, (await params).id));
  const others = (await listMembers(viewer, campaign.id)).filter(({ accountId }) => accountId !== viewer?.id);
  return (
    <Page title={t("lifecycle.succession.title")} trail={campaignTrail(campaign)}>
      {others.length === 0 ? (
        <Empty>
          <p>{t("lifecycle.succession.nobody")}</p>
          <a href={paths.campaign(campaign.id, "members")}>{t("members.title")}</a>
        </Empty>
      ) : (
        <Form action={handCampaignAction} hidden={{ id: campaign.id }}>
          <Select
            name="accountId"
            label={t("lifecycle.succession.to")}
            required
            choices={[
              { value: "", label: t("lifecycle.choose") },
              ...others.map((member) => memberChoice(member, { campaign, t })),
            ]}
          />
          <Radios
            name="stayAs"
            label={t("lifecycle.succession.stayAs")}
            defaultValue="player"
            choices={STAYS.map((value) => ({ value, label: t(`lifecycle.succession.stays.${value}`) }))}
          />
          <p className="aside warning">{t("lifecycle.succession.warning")}</p>
          <Submit>{t("lifecycle.succession.confirm")}</Submit>
        </Form>
      )}
    </Page>
  );
}
