import { z } from "zod";
import { conflict } from "@/lib/refusal";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { asGm } from "@/lib/server/campaigns/table";
import { checkedAudience } from "@/lib/server/characters/recipients";
import { writeCampaign } from "@/lib/server/db/client";
import { id } from "@/lib/server/input";
import { notifyAccounts } from "@/lib/server/notifications/notify";
import { openScene } from "@/lib/server/scenes/open";
import { loadParty } from "./party";
import { isInPlay } from "./waits";

export const waitingInput = z.object({
  characterIds: z
    .array(id)
    .max(200)
    .nullable()
    .describe("Whom the scene waits on. An empty list is the GMs, and null goes back to working it out from the posts"),
});

export async function setWaiting(
  viewer: Viewer,
  sceneId: string,
  { characterIds }: z.output<typeof waitingInput>,
): Promise<void> {
  const { campaign, scene, gm } = await asGm(viewer, openScene, sceneId);
  if (characterIds && !isInPlay({ campaign, scene })) conflict("sceneNotInPlay");
  const waitingOn = characterIds && (await checkedAudience(scene, characterIds, "characterIds"));
  const told = (await loadParty(campaign.id)).characters
    .filter(({ id, absent, ownerId }) => characterIds?.includes(id) && !absent && ownerId !== gm.id)
    .map(({ ownerId }) => ownerId);
  await writeCampaign(campaign.id, async (tx) => {
    await tx.scene.update({ where: { id: sceneId }, data: { waitingOn, waitingSince: characterIds && new Date() } });
    await notifyAccounts(tx, campaign.id, "awaited", { type: "scene", id: sceneId }, told);
  });
}
