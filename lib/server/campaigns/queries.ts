import { GUEST_SEAT } from "@/lib/policy/seat";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { type CharacterSummary, listCharacters } from "@/lib/server/characters/queries";
import { db, type Prisma } from "@/lib/server/db/client";
import { LISTED_CAMPAIGNS, visibleCampaigns } from "@/lib/server/db/visible";
import { listScenes, type SceneSummary } from "@/lib/server/scenes/list";
import { openCampaign, sitAt } from "./table";
import { campaignView, type CampaignView } from "./views";

const DIRECTORY_PAGE = 24;

export interface CampaignOverview {
  campaign: CampaignView;
  scenes: SceneSummary[];
  characters: CharacterSummary[];
  gmNames: string[];
  following: boolean;
}

export async function getCampaign(viewer: Viewer, campaignId: string): Promise<{ campaign: CampaignView }> {
  return { campaign: campaignView(await openCampaign(viewer, campaignId)) };
}

export async function getCampaignOverview(viewer: Viewer, campaignId: string): Promise<CampaignOverview> {
  const table = await openCampaign(viewer, campaignId);
  const gms = await db().membership.findMany({
    where: { campaignId, role: "gm" },
    select: { account: { select: { name: true } } },
    orderBy: { joinedAt: "asc" },
  });
  return {
    campaign: campaignView(table),
    scenes: await listScenes(table),
    characters: await listCharacters(table),
    gmNames: gms.map(({ account }) => account.name),
    following: viewer !== null && (await db().follow.count({ where: { campaignId, accountId: viewer.id } })) > 0,
  };
}

/** Public campaigns, newest first. Ordering by activity would give away when a secret was posted. */
export async function listDirectory(after?: string): Promise<{ campaigns: CampaignView[]; next: string | null }> {
  const last = after ? await db().campaign.findFirst({ where: { id: after, ...LISTED_CAMPAIGNS } }) : null;
  const older: Prisma.CampaignWhereInput = last
    ? { OR: [{ createdAt: { lt: last.createdAt } }, { createdAt: last.createdAt, id: { lt: last.id } }] }
    : {};
  const found = await db().campaign.findMany({
    where: { ...LISTED_CAMPAIGNS, ...older },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    take: DIRECTORY_PAGE + 1,
  });
  const campaigns = found.slice(0, DIRECTORY_PAGE).map((campaign) => campaignView({ campaign, seat: GUEST_SEAT }));
  return { campaigns, next: found.length > DIRECTORY_PAGE ? (campaigns.at(-1)?.id ?? null) : null };
}

export interface HomeCampaign {
  campaign: CampaignView;
  unreadScenes: SceneSummary[];
}

/** The campaigns that the viewer belongs to or follows. */
export async function listOwnCampaigns(viewer: Viewer): Promise<HomeCampaign[]> {
  const own = { some: { accountId: signedIn(viewer).id } };
  const campaigns = await db().campaign.findMany({
    where: { OR: [{ memberships: own }, { follows: own, ...visibleCampaigns(null) }] },
    orderBy: { createdAt: "desc" },
  });
  return Promise.all(
    campaigns.map(async (campaign) => {
      const table = await sitAt(viewer, campaign);
      const scenes = await listScenes(table);
      return { campaign: campaignView(table), unreadScenes: scenes.filter((scene) => scene.unread > 0) };
    }),
  );
}
