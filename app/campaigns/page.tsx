import type { ReactNode } from "react";
import { type PageProps, queryOf, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { CampaignCard } from "@/components/campaigns/campaign-card";
import { Empty, Page } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import { listDirectory } from "@/lib/server/campaigns/queries";

export const generateMetadata = titled((t) => t("campaigns.publicOnes"));

export default async function DirectoryPage(props: PageProps): Promise<ReactNode> {
  const { t } = await visitor();
  const { campaigns, next } = await listDirectory((await queryOf(props)).after);
  return (
    <Page title={t("campaigns.publicOnes")}>
      {campaigns.length === 0 && <Empty>{t("campaigns.nonePublic")}</Empty>}
      <ul className="stack empty:hidden">
        {campaigns.map((campaign) => (
          <CampaignCard key={campaign.id} campaign={campaign} t={t} />
        ))}
      </ul>
      <p className="flex flex-wrap justify-between gap-2">
        <a className="button primary" href={paths.newCampaign}>
          {t("campaigns.start")}
        </a>
        {next && (
          <a className="button" rel="next" href={`${paths.directory}?after=${next}`}>
            {t("common.older")}
          </a>
        )}
      </p>
    </Page>
  );
}
