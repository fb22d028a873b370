import { z } from "zod";
import { SCENE_KINDS } from "@/lib/policy/acts";
import { type Audience, EVERYONE } from "@/lib/policy/audience";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { asGm, openCampaign } from "@/lib/server/campaigns/table";
import { checkedAudience } from "@/lib/server/characters/recipients";
import { writeCampaign } from "@/lib/server/db/client";
import { audience, line } from "@/lib/server/input";
import { withdrawUnseen } from "@/lib/server/notifications/withdraw";
import { newId } from "@/lib/server/site/random";
import { openScene } from "./open";

const LONGEST_TITLE = 120;
const title = line(LONGEST_TITLE).min(1);

/** The title of the scene that a new campaign opens with, which is empty for none. */
export const firstSceneInput = z.object({ scene: line(LONGEST_TITLE) });

export const sceneInput = z.object({
  title,
  kind: z.enum(SCENE_KINDS).default("story"),
  cast: audience.default(EVERYONE).describe("The characters whose players can see the scene, besides the GMs"),
});

export const sceneSettingsInput = z.object({ title, cast: audience, closed: z.boolean() }).partial();

export async function createScene(
  viewer: Viewer,
  campaignId: string,
  input: z.output<typeof sceneInput>,
): Promise<string> {
  await asGm(viewer, openCampaign, campaignId);
  const cast = await checkedCast(campaignId, input.cast);
  const id = newId();
  await writeCampaign(campaignId, async (tx) => {
    const position = await tx.scene.count({ where: { campaignId } });
    await tx.scene.create({
      data: { id, campaignId, title: input.title, kind: input.kind, cast, position, createdAt: new Date() },
    });
  });
  return id;
}

export async function updateScene(
  viewer: Viewer,
  id: string,
  input: z.output<typeof sceneSettingsInput>,
): Promise<void> {
  const { campaign } = await asGm(viewer, openScene, id);
  const { title, closed, cast } = input;
  const data = {
    ...(title !== undefined && { title }),
    ...(closed !== undefined && { closed }),
    ...(cast !== undefined && { cast: await checkedCast(campaign.id, cast) }),
  };
  await writeCampaign(campaign.id, async (tx) => {
    await tx.scene.update({ where: { id }, data });
    if (cast !== undefined) await withdrawUnseen(tx, campaign.id);
  });
}

/** Swaps a scene with its neighbour of the same kind. */
export async function moveScene(viewer: Viewer, id: string, direction: "up" | "down"): Promise<void> {
  const { campaign } = await asGm(viewer, openScene, id);
  await writeCampaign(campaign.id, async (tx) => {
    const { position, kind } = await tx.scene.findUniqueOrThrow({ where: { id } });
    const neighbour = await tx.scene.findFirst({
      where: { campaignId: campaign.id, kind, position: direction === "up" ? { lt: position } : { gt: position } },
      orderBy: { position: direction === "up" ? "desc" : "asc" },
    });
    if (!neighbour) return;
    await tx.scene.update({ where: { id }, data: { position: neighbour.position } });
    await tx.scene.update({ where: { id: neighbour.id }, data: { position } });
  });
}

function checkedCast(campaignId: string, cast: Audience): Promise<string> {
  return checkedAudience({ campaignId, cast: EVERYONE }, cast, "cast");
}
