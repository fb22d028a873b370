import type { Viewer } from "@/lib/server/accounts/viewer";
import { type Face, FACE_FIELDS } from "@/lib/server/campaigns/names";
import { asGm, openCampaign } from "@/lib/server/campaigns/table";
import { listRecipients, listSceneRecipients } from "@/lib/server/characters/recipients";
import { db } from "@/lib/server/db/client";
import { openScene } from "./open";
import { placeView, type PlaceView } from "./views";

export async function getScene(viewer: Viewer, id: string): Promise<PlaceView> {
  return placeView(await openScene(viewer, id));
}

/** The players' characters, for choosing a cast. */
export async function listCastChoices(viewer: Viewer, campaignId: string): Promise<Face[]> {
  await openCampaign(viewer, campaignId);
  return listRecipients(campaignId);
}

/** The characters that can be written to in a scene. */
export async function listRecipientChoices(viewer: Viewer, sceneId: string): Promise<Face[]> {
  return listSceneRecipients((await openScene(viewer, sceneId)).scene);
}

export async function listNpcs(viewer: Viewer, campaignId: string): Promise<Face[]> {
  await asGm(viewer, openCampaign, campaignId);
  return db().character.findMany({
    where: { campaignId, ownerId: null },
    select: FACE_FIELDS,
    orderBy: { name: "asc" },
  });
}
