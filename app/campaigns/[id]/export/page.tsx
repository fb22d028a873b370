import type { ReactNode } from "react";
import { ClientMessages } from "@/app/_web/client-messages";
import { type PageProps, shownToGm, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { campaignTrail } from "@/components/campaigns/wording";
import { DownloadLink } from "@/components/downloads/download-link";
import { Page, Section } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import { countFaceDown } from "@/lib/server/archive/export";
import { getCampaign } from "@/lib/server/campaigns/queries";

export const generateMetadata = titled((t) => t("archive.export.title"));

export default async function ExportPage({ params }: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { campaign } = await shownToGm(getCampaign(viewer, (await params).id));
  const faceDown = await countFaceDown(viewer, campaign.id);
  return (
    <Page title={t("archive.export.title")} trail={campaignTrail(campaign)}>
      <Section title={t("archive.export.archive")}>
        <p>{t("archive.export.holds")}</p>
        <p>{t("archive.export.secrets")}</p>
        {faceDown > 0 && <p className="aside warning">{t("archive.export.faceDown", { count: faceDown })}</p>}
        {campaign.takenDown ? (
          <p className="aside warning">{t("errors.campaignTakenDown")}</p>
        ) : (
          <ClientMessages of={["downloads"]}>
            <DownloadLink href={paths.campaign(campaign.id, "archive.zip")} className="button primary">
              {t("archive.export.download")}
            </DownloadLink>
          </ClientMessages>
        )}
      </Section>
      <Section title={t("archive.export.toRead")}>
        <p>
          <a className="link" href={paths.campaign(campaign.id, "book")}>
            {t("archive.export.book")}
          </a>
        </p>
      </Section>
    </Page>
  );
}
