import type { ReactNode } from "react";
import { type PageProps, shownToGm, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { Handovers, Invites, Members } from "@/components/campaigns/members";
import { campaignTrail } from "@/components/campaigns/wording";
import { Page } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import { listMembers } from "@/lib/server/campaigns/members";
import { getCampaignOverview } from "@/lib/server/campaigns/queries";
import { listInvites } from "@/lib/server/invites/invites";

export const generateMetadata = titled((t) => t("members.title"));

export default async function MembersPage({ params }: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { campaign, characters } = await shownToGm(getCampaignOverview(viewer, (await params).id));
  const lead = <a href={paths.campaign(campaign.id, "applications")}>{t("recruitment.applications")}</a>;
  return (
    <Page title={t("members.title")} trail={campaignTrail(campaign)} lead={lead}>
      <Invites invites={await listInvites(viewer, campaign.id)} campaign={campaign} t={t} />
      <Members members={await listMembers(viewer, campaign.id)} campaign={campaign} t={t} />
      <Handovers characters={characters.filter(({ playerName }) => playerName !== null)} campaign={campaign} t={t} />
    </Page>
  );
}
