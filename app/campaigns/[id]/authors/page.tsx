import type { ReactNode } from "react";
import { type PageProps, shownToGm, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { Author } from "@/components/archive/author";
import { campaignTrail } from "@/components/campaigns/wording";
import { Empty, Page } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import { getCampaign } from "@/lib/server/campaigns/queries";
import { listAuthors } from "@/lib/server/invites/reclaim";

export const generateMetadata = titled((t) => t("archive.authors.title"));

export default async function AuthorsPage({ params }: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { campaign } = await shownToGm(getCampaign(viewer, (await params).id));
  const authors = await listAuthors(viewer, campaign.id);
  const lead = authors.length > 0 && <p>{t("archive.authors.lead")}</p>;
  return (
    <Page title={t("archive.authors.title")} trail={campaignTrail(campaign)} lead={lead}>
      {authors.length === 0 ? (
        <Empty>{t("archive.authors.none")}</Empty>
      ) : (
        <ul className="stack">
          {authors.map((author) => (
            <Author key={author.id} author={author} campaign={campaign} t={t} />
          ))}
        </ul>
      )}
      <p>
        <a className="button primary" href={paths.campaign(campaign.id)}>
          {t("archive.authors.toCampaign")}
        </a>
      </p>
    </Page>
  );
}
