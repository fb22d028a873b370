import type { ReactNode } from "react";
import type { Query } from "@/app/_web/page";
import type { Onlooker } from "@/app/_web/visitor";
import { campaignTrail } from "@/components/campaigns/wording";
import { Stage } from "@/components/game/stage";
import { EmptyScene } from "@/components/scenes/empty-scene";
import { Pager } from "@/components/scenes/pager";
import { SceneLead } from "@/components/scenes/scene-lead";
import { Thread } from "@/components/scenes/thread";
import { Signals } from "@/components/signals/signals";
import { TurnsInScene } from "@/components/turns/scene-turns";
import { Page } from "@/components/ui/page";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { getComposer } from "@/lib/server/drafts/composer";
import { getScenePage } from "@/lib/server/scenes/page";
import { LiveScene } from "./live-scene";
import { SceneFoot } from "./scene-foot";

type Opened = Awaited<ReturnType<typeof getScenePage>>;

export function openPage(
  viewer: Viewer,
  id: string,
  { page, before, after, at, from, as, glance }: Query,
): Promise<Opened> {
  return getScenePage(viewer, id, { first: page === "first", before, after, at, from, as, glance: Boolean(glance) });
}

export async function sceneBody(
  { viewer, t }: Onlooker,
  { page, table }: Opened,
  serverNonce: string,
  quoteId?: string,
): Promise<ReactNode> {
  const atEnd = !page.hasLater && !page.borrowed;
  const composer = atEnd && !page.obstacleToWriting ? await getComposer(viewer, table, quoteId, serverNonce) : null;
  // The writer's unposted rolls are in the composer. In the thread as well, each would look like two.
  const items = page.items.filter((item) => !composer?.unpostedRolls.some(({ id }) => id === item.id));
  return (
    <Page title={page.scene.title} trail={campaignTrail(page.campaign)} lead={<SceneLead page={page} t={t} />}>
      <Pager page={page} towards="earlier" t={t} />
      {items.length > 0 && <Thread page={{ ...page, items }} serverNonce={serverNonce} t={t} />}
      {atEnd && <LiveScene page={page} />}
      {page.items.length === 0 && !page.borrowed && <EmptyScene page={page} t={t} />}
      <Pager page={page} towards="later" t={t} />
      {page.stage && (
        <Stage
          stage={page.stage}
          sceneId={page.scene.id}
          serverNonce={page.obstacleToWriting || page.borrowed ? null : serverNonce}
          t={t}
        />
      )}
      {page.turns && <TurnsInScene turns={page.turns} sceneId={page.scene.id} campaign={page.campaign} t={t} />}
      <Signals signals={page.signals} t={t} />
      {atEnd && (await SceneFoot({ page, view: composer, serverNonce }))}
    </Page>
  );
}
