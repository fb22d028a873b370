import type { Metadata } from "next";
import { after } from "next/server";
import type { ReactNode } from "react";
import { campaignMetadata, type PageProps, queryOf, shown } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { campaignTrail } from "@/components/campaigns/wording";
import { Pager } from "@/components/scenes/pager";
import { SceneLead } from "@/components/scenes/scene-lead";
import { Thread } from "@/components/scenes/thread";
import { Empty, Page } from "@/components/ui/page";
import { getScenePage } from "@/lib/server/scenes/page";
import { getScene } from "@/lib/server/scenes/queries";
import { recordReading } from "@/lib/server/scenes/unread";
import { newId } from "@/lib/server/site/random";
import { SceneFoot } from "./scene-foot";

export async function generateMetadata({ params }: PageProps): Promise<Metadata> {
  const { campaign, scene } = await shown(getScene((await visitor()).viewer, (await params).id));
  return campaignMetadata(campaign, `${scene.title} · ${campaign.title}`);
}

export default async function ScenePage(props: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { page: which, before, after: following, at, as, quote } = await queryOf(props);
  const request = { first: which === "first", before, after: following, at, as };
  const { page, table, reading } = await shown(getScenePage(viewer, (await props.params).id, request));
  if (reading) after(() => recordReading(reading));

  const serverNonce = newId();
  return (
    <Page title={page.scene.title} trail={campaignTrail(page.campaign)} lead={<SceneLead page={page} t={t} />}>
      <Pager page={page} towards="earlier" t={t} />
      {page.items.length > 0 && <Thread page={page} serverNonce={serverNonce} t={t} />}
      {page.items.length === 0 && !page.borrowed && (
        <Empty>{t(page.obstacleToWriting ? "scenes.empty" : "scenes.emptyForWriter")}</Empty>
      )}
      <Pager page={page} towards="later" t={t} />
      {!page.hasLater && !page.borrowed && (await SceneFoot({ page, table, quoteId: quote, serverNonce }))}
    </Page>
  );
}
