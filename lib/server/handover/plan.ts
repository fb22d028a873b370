import { z } from "zod";
import { plays, type Seat } from "@/lib/policy/seat";
import { conflict, invalid } from "@/lib/refusal";
import { runnerOf } from "@/lib/rules/chase/state";
import { seatOf } from "@/lib/server/campaigns/table";
import type { Campaign, Character, Reader } from "@/lib/server/db/client";
import { loadWorld } from "@/lib/server/game/world";
import { id } from "@/lib/server/input";
import { digest } from "@/lib/server/site/random";
import { type Disclosure, disclosureTo, NOTHING } from "./disclosure";

/** In place of an account: the character becomes an NPC. */
export const TO_NPC = "npc";

export const heirInput = z.object({ to: id.describe(`The account of a player or a GM, or \`${TO_NPC}\``) });

export const handoverInput = heirInput.extend({
  warning: id.describe("From the warning that was read; refused if the handover would now show anything else"),
});

export interface Plan {
  /** Null when the character becomes an NPC. */
  heir: Seat | null;
  disclosure: Disclosure;
  /** Changes with anything that the GM was warned of. */
  warning: string;
}

export async function planHandover(
  reader: Reader,
  campaign: Campaign,
  character: Character,
  to: string,
): Promise<Plan> {
  const heir = to === TO_NPC ? null : await seatOf(reader, campaign.id, to);
  if (heir && !plays(heir)) invalid("heirDoesNotPlay", "to");
  if ((heir?.accountId ?? null) === character.ownerId) conflict("alreadyTheirs", "to");
  // Sides, initiative and what is hidden were all settled for what it was.
  if ((!heir || !character.ownerId) && (await isOnStage(reader, campaign, character.id))) conflict("onStage", "to");
  const disclosure = heir ? await disclosureTo(reader, heir, character) : NOTHING;
  return { heir, disclosure, warning: digest([character.id, character.ownerId, to, disclosure]) };
}

async function isOnStage(reader: Reader, campaign: Campaign, id: string): Promise<boolean> {
  const staged = await reader.roll.groupBy({
    by: ["sceneId"],
    where: { campaignId: campaign.id, staged: true, events: { contains: id }, scene: { closed: false } },
  });
  for (const { sceneId } of staged) {
    const { stage } = await loadWorld(reader, campaign, sceneId);
    if (runnerOf(stage, id) || stage.fight?.participants.some(({ figure }) => figure === id)) return true;
  }
  return false;
}
