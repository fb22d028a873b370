import { z } from "zod";
import { canHandle } from "@/lib/policy/acts";
import { isGm, plays } from "@/lib/policy/seat";
import { forbidden } from "@/lib/refusal";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { openCampaign } from "@/lib/server/campaigns/table";
import { writeCampaign } from "@/lib/server/db/client";
import { encodeImage } from "@/lib/server/images/encode";
import { storeImage } from "@/lib/server/images/upload";
import { line, paragraphs } from "@/lib/server/input";
import { newId } from "@/lib/server/site/random";
import { openCharacter } from "./queries";

export const characterName = line(60);

export const characterInput = z.object({
  name: characterName.min(1),
  description: paragraphs(10_000).default(""),
  npc: z.boolean().default(false).describe("For GMs: the character belongs to no player"),
});

type CharacterInput = z.output<typeof characterInput>;

export async function createCharacter(
  viewer: Viewer,
  campaignId: string,
  input: CharacterInput,
  portrait?: Blob,
): Promise<string> {
  const accountId = signedIn(viewer).id;
  const { seat } = await openCampaign(viewer, campaignId);
  if (!plays(seat)) forbidden("notAPlayer");
  if (input.npc && !isGm(seat)) forbidden("gmOnly");
  const webp = portrait && (await encodeImage(portrait, "portrait"));
  const id = newId();
  await writeCampaign(campaignId, async (tx) => {
    await tx.character.create({
      data: {
        id,
        campaignId,
        ownerId: input.npc ? null : accountId,
        name: input.name,
        description: input.description,
        portraitId: webp ? await storeImage(tx, campaignId, accountId, webp) : null,
        createdAt: new Date(),
      },
    });
  });
  return id;
}

/** A `portrait` of null goes back to the generated one; undefined keeps the one there is. */
export async function updateCharacter(
  viewer: Viewer,
  id: string,
  { name, description }: CharacterInput,
  portrait?: Blob | null,
): Promise<void> {
  const accountId = signedIn(viewer).id;
  const { campaign, seat, character } = await openCharacter(viewer, id);
  if (!canHandle(seat, character)) forbidden("notYourCharacter");
  const webp = portrait && (await encodeImage(portrait, "portrait"));
  await writeCampaign(campaign.id, async (tx) => {
    const picture =
      webp === undefined ? {} : { portraitId: webp && (await storeImage(tx, campaign.id, accountId, webp)) };
    await tx.character.update({ where: { id }, data: { name, description, ...picture } });
  });
}
