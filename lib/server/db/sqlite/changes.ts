// SQLite has no notices, so this reads the versions that every write raises, and only while someone listens.
import { setTimeout } from "node:timers/promises";
import { logFailure } from "@/lib/server/site/log";
import type { ChangeListener } from "../changes";
import { db } from "../client";

const LOOK_EVERY_MS = 100;
// Every saved draft is a write to the site, so these are told in batches.
const LOOKS_PER_SITE_NOTICE = 10;

/** Each with the versions that it was last told of. */
const listeners = new Map<ChangeListener, { campaign?: number | undefined; site?: number | undefined }>();
let looking = false;

export function watchVersions(listener: ChangeListener): () => void {
  listeners.set(listener, {});
  if (!looking) void keepLooking();
  return () => listeners.delete(listener);
}

async function keepLooking(): Promise<void> {
  looking = true;
  for (let look = 0; listeners.size > 0; look++) {
    try {
      await lookAtCampaigns();
      if (look % LOOKS_PER_SITE_NOTICE === 0 && listeners.size > 0) await lookAtSite();
    } catch (error) {
      logFailure("Could not look for changes", error);
    }
    await setTimeout(LOOK_EVERY_MS);
  }
  looking = false;
}

async function lookAtCampaigns(): Promise<void> {
  const asking = [...listeners];
  const campaigns = await db().campaign.findMany({
    where: { id: { in: [...new Set(asking.map(([{ campaignId }]) => campaignId))] } },
    select: { id: true, version: true },
  });
  const versions = new Map(campaigns.map(({ id, version }) => [id, version]));
  for (const [listener, told] of asking) {
    const version = versions.get(listener.campaignId);
    if (version !== told.campaign) listener.campaignChanged();
    told.campaign = version;
  }
}

async function lookAtSite(): Promise<void> {
  const site = await db().site.findFirst({ select: { version: true } });
  for (const [listener, told] of listeners) {
    if (site?.version !== told.site) listener.siteChanged();
    told.site = site?.version;
  }
}
