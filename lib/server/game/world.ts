import { isGm, type Seat } from "@/lib/policy/seat";
import type { Values } from "@/lib/rules/fields/field";
import { worldOf } from "@/lib/rules/game/fold";
import type { Figure, Viewpoint, World } from "@/lib/rules/game/world";
import { rulesOf } from "@/lib/server/campaigns/conventions";
import type { Campaign, Prisma, Reader } from "@/lib/server/db/client";
import { readEvents } from "@/lib/server/rolls/stored";

export function viewpointOf(seat: Seat): Viewpoint {
  return { gm: isGm(seat), plays: [...seat.characterIds] };
}

/**
 * The state of play, secrets included. Nothing stores it: it is folded from the rolls that stand, so a void or a
 * verdict changes it as if things had always been so. Without a scene, the stage is empty. `among` narrows the rolls.
 */
export async function loadWorld(
  reader: Reader,
  campaign: Campaign,
  sceneId: string | null,
  among: Prisma.RollWhereInput = {},
): Promise<World> {
  const campaignId = campaign.id;
  const characters = await reader.character.findMany({
    where: { campaignId },
    select: { id: true, name: true, ownerId: true, sheet: true, accepted: true },
    orderBy: { createdAt: "asc" },
  });
  const players = await reader.membership.findMany({
    where: { campaignId, role: { not: "reader" } },
    select: { accountId: true },
    orderBy: { accountId: "asc" },
  });
  const rolls = await reader.roll.findMany({
    where: { campaignId, void: false, events: { not: null }, ...among },
    select: { sceneId: true, pending: true, events: true },
    orderBy: { order: "asc" },
  });
  const events = rolls.flatMap((roll) => {
    const { costs, consequences } = readEvents(roll);
    return [...costs, ...(roll.pending ? [] : consequences)].filter(
      ({ figure }) => figure !== null || roll.sceneId === sceneId,
    );
  });
  const stored = characters.map((one) => ({
    ...one,
    npc: one.ownerId === null,
    abandoned: one.ownerId !== null && !players.some(({ accountId }) => accountId === one.ownerId),
    sheet: JSON.parse(one.sheet) as Values,
  }));
  return worldOf(rulesOf(campaign), stored, events);
}

export function figureIn(world: World, id: string): Figure {
  const figure = world.figures.find((one) => one.id === id);
  if (!figure) throw new Error(`Character ${id} is not in this campaign`);
  return figure;
}
