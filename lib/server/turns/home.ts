import { plays } from "@/lib/policy/seat";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { sitAt, type Table } from "@/lib/server/campaigns/table";
import { campaignView, type CampaignView } from "@/lib/server/campaigns/views";
import { db } from "@/lib/server/db/client";
import { visibleCampaigns } from "@/lib/server/db/visible";
import { outlinesInSight } from "@/lib/server/scenes/open";
import { findUnread, type Unread } from "@/lib/server/scenes/unread";
import { byUrgency, type Duty, findDuties } from "./duties";
import { livelyScenes } from "./lively";
import { loadParty } from "./party";
import { type WaitedOn, viewWaits } from "./views";
import type { Wait } from "./wait";
import { findWaits } from "./waits";

export interface HomeScene extends Unread {
  id: string;
  title: string;
  kind: string;
  waiting: WaitedOn[];
}

export interface HomeCampaign {
  campaign: CampaignView;
  /** The viewer has declared an absence. */
  absent: boolean;
  hasUnread: boolean;
  /** Those with something unread, or that wait on someone. */
  scenes: HomeScene[];
}

export interface Home {
  duties: Duty[];
  /** Those that the viewer belongs to or follows. */
  campaigns: HomeCampaign[];
  archived: CampaignView[];
}

/** It reads only the end of each lively scene, so its queries do not multiply as the campaigns grow. */
export async function getHome(viewer: Viewer): Promise<Home> {
  const own = { some: { accountId: signedIn(viewer).id } };
  const campaigns = await db().campaign.findMany({
    where: { OR: [{ memberships: own }, { follows: own, ...visibleCampaigns(null) }] },
    orderBy: { createdAt: "desc" },
  });
  const home: Home = { duties: [], campaigns: [], archived: [] };
  for (const campaign of campaigns) {
    const table = await sitAt(viewer, campaign);
    if (campaign.state === "archived") {
      home.archived.push(campaignView(table));
      continue;
    }
    const { duties, ...shown } = await survey(table);
    home.campaigns.push(shown);
    home.duties.push(...duties);
  }
  home.duties.sort(byUrgency);
  return home;
}

async function survey(table: Table): Promise<HomeCampaign & { duties: Duty[] }> {
  const { campaign, seat } = table;
  const rows = await outlinesInSight(table);
  const party = plays(seat) ? await loadParty(campaign.id) : null;
  const absent = party?.absences.some(({ accountId }) => accountId === seat.accountId) ?? false;
  const unreadIn = await findUnread(table, rows);
  const waitsIn = new Map<string, Wait[]>();
  if (party) {
    for (const scene of await livelyScenes(table, rows))
      waitsIn.set(scene.id, await findWaits({ ...table, scene }, party));
  }
  const waiting = rows.map((scene) => ({
    scene,
    waits: waitsIn.get(scene.id) ?? [],
    firstUnreadId: unreadIn(scene.id).firstUnreadId,
  }));
  const scenes = waiting
    .filter(({ waits, firstUnreadId }) => firstUnreadId || waits.length > 0)
    .map(({ scene: { id, title, kind }, waits }) => ({
      id,
      title,
      kind,
      waiting: viewWaits(seat, waits),
      ...unreadIn(id),
    }));
  return {
    campaign: campaignView(table),
    absent,
    hasUnread: scenes.some(({ unread }) => unread > 0),
    scenes,
    duties: await findDuties(table, waiting, absent),
  };
}
