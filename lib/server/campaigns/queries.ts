import type { Viewer } from "@/lib/server/accounts/viewer";
import { recruitmentOf, type RecruitmentView } from "@/lib/server/applications/queries";
import { type CharacterSummary, listCharacters } from "@/lib/server/characters/queries";
import { db } from "@/lib/server/db/client";
import { listScenes, type SceneSummary } from "@/lib/server/scenes/list";
import { signalsAt, type SignalView } from "@/lib/server/signals/signals";
import { gmNamesOf } from "./members";
import { openCampaign } from "./table";
import { campaignView, type CampaignView } from "./views";

export interface CampaignOverview {
  campaign: CampaignView;
  scenes: SceneSummary[];
  characters: CharacterSummary[];
  gmNames: string[];
  following: boolean;
  recruitment: RecruitmentView;
  signals: SignalView[];
}

export async function getCampaign(viewer: Viewer, campaignId: string): Promise<{ campaign: CampaignView }> {
  return { campaign: campaignView(await openCampaign(viewer, campaignId)) };
}

export async function getCampaignOverview(viewer: Viewer, campaignId: string): Promise<CampaignOverview> {
  const table = await openCampaign(viewer, campaignId);
  return {
    campaign: campaignView(table),
    scenes: await listScenes(table),
    characters: await listCharacters(table),
    gmNames: await gmNamesOf(campaignId),
    following: viewer !== null && (await db().follow.count({ where: { campaignId, accountId: viewer.id } })) > 0,
    recruitment: await recruitmentOf(table),
    signals: await signalsAt(table),
  };
}
