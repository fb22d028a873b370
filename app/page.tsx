import type { ReactNode } from "react";
import { CampaignCard } from "@/components/campaigns/campaign-card";
import { UnreadLink } from "@/components/scenes/scene-list";
import { SamplesOffer, Welcome } from "@/components/site/welcome";
import { Empty, Page } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import { listOwnCampaigns } from "@/lib/server/campaigns/queries";
import { isEmptySite } from "@/lib/server/samples/samples";
import { visitor } from "./_web/visitor";

export default async function HomePage(): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const samples = (await isEmptySite()) && <SamplesOffer t={t} />;
  if (!viewer) return <Welcome t={t}>{samples}</Welcome>;

  const campaigns = await listOwnCampaigns(viewer);
  return (
    <Page title={t("home.title")}>
      {campaigns.length === 0 && <Empty>{t("home.empty")}</Empty>}
      <ul className="stack empty:hidden">
        {campaigns.map(({ campaign, unreadScenes }) => (
          <CampaignCard key={campaign.id} campaign={campaign} t={t}>
            {!campaign.role && <p className="hint">{t("home.following")}</p>}
            {unreadScenes.map((scene) => (
              <p key={scene.id} className="badges">
                {scene.title} <UnreadLink scene={scene} t={t} />
              </p>
            ))}
          </CampaignCard>
        ))}
      </ul>
      <p className="flex flex-wrap gap-2">
        <a className="button primary" href={paths.newCampaign}>
          {t("campaigns.start")}
        </a>
        <a className="button" href={paths.directory}>
          {t("home.browse")}
        </a>
      </p>
      {samples}
    </Page>
  );
}
