import type { TextStyle } from "@/lib/narration/style";
import type { SceneKind } from "@/lib/policy/acts";
import { textStyleOf } from "@/lib/server/campaigns/conventions";
import { type AudienceView, loadNames, type Names } from "@/lib/server/campaigns/names";
import { campaignView, type CampaignView } from "@/lib/server/campaigns/views";
import type { Campaign, Scene } from "@/lib/server/db/client";
import type { SceneTable } from "./open";

export interface SceneView {
  id: string;
  title: string;
  kind: SceneKind;
  closed: boolean;
  cast: AudienceView;
  style: TextStyle;
}

export function sceneView(campaign: Campaign, scene: Scene, names: Names): SceneView {
  return {
    id: scene.id,
    title: scene.title,
    kind: scene.kind as SceneKind,
    closed: scene.closed,
    cast: names.audience(scene.cast),
    style: textStyleOf(campaign, scene),
  };
}

/** Where something is: what a page needs for its heading and its links. */
export interface PlaceView {
  campaign: CampaignView;
  scene: SceneView;
}

export async function placeView(table: SceneTable): Promise<PlaceView> {
  return {
    campaign: campaignView(table),
    scene: sceneView(table.campaign, table.scene, await loadNames([{ audiences: [table.scene.cast] }])),
  };
}
