import type { ReactNode } from "react";
import { type PageProps, shownToGm, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { Handovers } from "@/components/campaigns/handovers";
import { Invites } from "@/components/campaigns/invites";
import { Members } from "@/components/campaigns/members";
import { campaignTrail } from "@/components/campaigns/wording";
import { Page } from "@/components/ui/page";
import { listMembers } from "@/lib/server/campaigns/members";
import { getCampaignOverview } from "@/lib/server/campaigns/queries";
import { listInvites } from "@/lib/server/invites/invites";
import { isLocalSite } from "@/lib/server/site/caller";

export const generateMetadata = titled((t) => t("members.title"));

export default async function MembersPage({ params }: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { campaign, characters } = await shownToGm(getCampaignOverview(viewer, (await params).id));
  return (
    <Page title={t("members.title")} trail={campaignTrail(campaign)}>
      <Invites local={isLocalSite()} invites={await listInvites(viewer, campaign.id)} campaign={campaign} t={t} />
      <Members ownId={viewer?.id} members={await listMembers(viewer, campaign.id)} campaign={campaign} t={t} />
      <Handovers characters={characters.filter(({ playerName }) => playerName !== null)} campaign={campaign} t={t} />
    </Page>
  );
}
