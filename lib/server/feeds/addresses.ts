import { paths } from "@/lib/paths";
import { GUEST_SEAT, type Seat } from "@/lib/policy/seat";
import { seesCampaign } from "@/lib/policy/sight";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { openCampaign } from "@/lib/server/campaigns/table";
import { campaignView, type CampaignView } from "@/lib/server/campaigns/views";
import { db } from "@/lib/server/db/client";
import { visibleScenes } from "@/lib/server/db/visible";
import { publicUrl } from "@/lib/server/site/settings";

export interface FeedAddresses {
  url: string;
  scenes: { title: string; url: string }[];
}

export interface FeedsPage {
  campaign: CampaignView;
  /** Null when a guest cannot see the campaign. */
  open: FeedAddresses | null;
  /** Null until the viewer makes a key. */
  personal: FeedAddresses | null;
}

export function feedUrl(path: string, key?: string): string {
  return publicUrl(key ? `${path}?key=${key}` : path);
}

export async function getFeeds(viewer: Viewer, campaignId: string): Promise<FeedsPage> {
  const table = await openCampaign(viewer, campaignId);
  const own = viewer && (await db().feedKey.findFirst({ where: { campaignId, accountId: viewer.id } }));
  return {
    campaign: campaignView(table),
    open: seesCampaign(GUEST_SEAT, table.campaign) ? await addresses(campaignId, GUEST_SEAT) : null,
    personal: own && (await addresses(campaignId, table.seat, own.key)),
  };
}

async function addresses(campaignId: string, seat: Seat, key?: string): Promise<FeedAddresses> {
  const scenes = await db().scene.findMany({
    where: { campaignId, ...visibleScenes(seat) },
    orderBy: { position: "asc" },
  });
  return {
    url: feedUrl(paths.campaign(campaignId, "feed.atom"), key),
    scenes: scenes.map(({ id, title }) => ({ title, url: feedUrl(paths.scene(id, "feed.atom"), key) })),
  };
}
