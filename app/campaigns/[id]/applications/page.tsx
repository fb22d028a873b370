import type { ReactNode } from "react";
import { type PageProps, shownToGm, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { campaignTrail } from "@/components/campaigns/wording";
import { ApplicationCard } from "@/components/recruitment/application-card";
import { Empty, Page } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import { seatsOnOffer } from "@/lib/policy/state";
import { listApplications } from "@/lib/server/applications/queries";
import { getCampaign } from "@/lib/server/campaigns/queries";

export const generateMetadata = titled((t) => t("recruitment.applications"));

export default async function ApplicationsPage({ params }: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { campaign } = await shownToGm(getCampaign(viewer, (await params).id));
  const applications = await listApplications(viewer, campaign.id);
  const lead = (
    <p className="hint">
      {t("recruitment.seats", { count: seatsOnOffer(campaign) })} ·{" "}
      <a href={paths.campaign(campaign.id, "settings")}>{t("campaigns.settings")}</a>
    </p>
  );
  return (
    <Page title={t("recruitment.applications")} trail={campaignTrail(campaign)} lead={lead}>
      {applications.length === 0 && <Empty>{t("recruitment.none")}</Empty>}
      <ul className="stack empty:hidden">
        {applications.map((application) => (
          <ApplicationCard key={application.id} application={application} campaign={campaign} t={t} />
        ))}
      </ul>
    </Page>
  );
}
