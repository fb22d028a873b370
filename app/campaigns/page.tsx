import type { ReactNode } from "react";
import { type PageProps, queryOf, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { CampaignCard } from "@/components/campaigns/campaign-card";
import { DirectoryFilters } from "@/components/recruitment/directory-filters";
import { NextPageLink } from "@/components/ui/next-page-link";
import { Empty, Page } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import { FILTERS, listDirectory, readDirectoryQuery } from "@/lib/server/campaigns/directory";

export const generateMetadata = titled((t) => t("campaigns.publicOnes"));

export default async function DirectoryPage(props: PageProps): Promise<ReactNode> {
  const { t } = await visitor();
  const { after, ...query } = await queryOf(props);
  const chosen = readDirectoryQuery(query);
  const { campaigns, next } = await listDirectory({ ...chosen, ...readDirectoryQuery({ after }) });
  const none = Object.keys(chosen).length > 0 ? "recruitment.filters.none" : "campaigns.nonePublic";
  return (
    <Page title={t("campaigns.publicOnes")}>
      <DirectoryFilters filters={FILTERS} chosen={chosen} t={t} />
      {campaigns.length === 0 && <Empty>{t(none)}</Empty>}
      <ul className="stack empty:hidden">
        {campaigns.map((campaign) => (
          <CampaignCard key={campaign.id} campaign={campaign} t={t} />
        ))}
      </ul>
      <p className="actions justify-between">
        <a className="button primary" href={paths.newCampaign}>
          {t("campaigns.start")}
        </a>
        {next && <NextPageLink query={{ ...chosen, after: next }}>{t("common.older")}</NextPageLink>}
      </p>
    </Page>
  );
}
