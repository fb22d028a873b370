import { GUIDES, paths } from "@/lib/paths";
import { GUEST_SEAT } from "@/lib/policy/seat";
import { SYSTEM_IDS } from "@/lib/rules/registry";
import { db } from "@/lib/server/db/client";
import { LISTED_CAMPAIGNS, visibleScenes } from "@/lib/server/db/visible";

/** The protocol's limit for one file. */
const MAX_ADDRESSES = 50_000;

/** The pages for search engines that belong to no campaign. */
export const SITE_PAGES = [paths.home, paths.directory, ...GUIDES.map(paths.guide), ...SYSTEM_IDS.map(paths.rules)];

/** Every public page worth finding. Past the limit the oldest scenes go first: their campaigns link to them. */
export async function listPublicPages(): Promise<string[]> {
  const newest = { select: { id: true }, orderBy: { createdAt: "desc" }, take: MAX_ADDRESSES } as const;
  const campaigns = await db().campaign.findMany({ where: LISTED_CAMPAIGNS, ...newest });
  const scenes = await db().scene.findMany({
    where: { campaign: LISTED_CAMPAIGNS, ...visibleScenes(GUEST_SEAT) },
    ...newest,
  });
  return [
    ...SITE_PAGES,
    ...campaigns.flatMap(({ id }) => [paths.campaign(id), paths.campaign(id, "book")]),
    ...scenes.map(({ id }) => paths.scene(id)),
  ].slice(0, MAX_ADDRESSES);
}
