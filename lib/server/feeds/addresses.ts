import { paths } from "@/lib/paths";
import { GUEST_SEAT } from "@/lib/policy/seat";
import { seesCampaign } from "@/lib/policy/sight";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { openCampaign, type Table } from "@/lib/server/campaigns/table";
import { campaignView, type CampaignView } from "@/lib/server/campaigns/views";
import { db } from "@/lib/server/db/client";
import { scenesInSight } from "@/lib/server/scenes/open";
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
    open: seesCampaign(GUEST_SEAT, table.campaign) ? await addresses({ ...table, seat: GUEST_SEAT }) : null,
    personal: own && (await addresses(table, own.key)),
  };
}

async function addresses(table: Table, key?: string): Promise<FeedAddresses> {
  const scenes = await scenesInSight(table);
  return {
    url: feedUrl(paths.campaign(table.campaign.id, "feed.atom"), key),
    scenes: scenes.map(({ id, title }) => ({ title, url: feedUrl(paths.scene(id, "feed.atom"), key) })),
  };
}
