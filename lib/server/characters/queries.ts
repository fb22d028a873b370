import { canHandle } from "@/lib/policy/acts";
import { isGm } from "@/lib/policy/seat";
import { missing } from "@/lib/refusal";
import type { Viewer } from "@/lib/server/accounts/viewer";
import type { Face } from "@/lib/server/campaigns/names";
import { openCampaign, type Table } from "@/lib/server/campaigns/table";
import { campaignView, type CampaignView } from "@/lib/server/campaigns/views";
import { type Character, db, type Prisma } from "@/lib/server/db/client";
import { visiblePosts, visibleScenes } from "@/lib/server/db/visible";

export interface CharacterSummary extends Face {
  /** Null for an NPC. */
  playerName: string | null;
  own: boolean;
  /** For its player and the GMs. */
  awaitsAcceptance: boolean;
}

export interface CharacterView extends CharacterSummary {
  description: string;
  canEdit: boolean;
  campaign: CampaignView;
}

/** An NPC is the GM's secret until it speaks where the viewer can read. */
export function visibleCharacters({ campaign, seat }: Table): Prisma.CharacterWhereInput {
  if (isGm(seat)) return { campaignId: campaign.id };
  const spoke = { posts: { some: { ...visiblePosts(seat), scene: visibleScenes(seat) } } };
  return { campaignId: campaign.id, OR: [{ ownerId: { not: null } }, spoke] };
}

export async function listCharacters(table: Table): Promise<CharacterSummary[]> {
  const characters = await db().character.findMany({
    where: visibleCharacters(table),
    include: { owner: { select: { name: true } } },
    orderBy: { createdAt: "asc" },
  });
  return characters.map((character) => summary(table, character));
}

type OwnedCharacter = Character & { owner: { name: string } | null };

export async function openCharacter(viewer: Viewer, id: string): Promise<Table & { character: OwnedCharacter }> {
  const { campaignId } =
    (await db().character.findUnique({ where: { id }, select: { campaignId: true } })) ?? missing();
  const table = await openCampaign(viewer, campaignId);
  const character = await db().character.findFirst({
    where: { id, ...visibleCharacters(table) },
    include: { owner: { select: { name: true } } },
  });
  return { ...table, character: character ?? missing() };
}

export async function getCharacter(viewer: Viewer, id: string): Promise<CharacterView> {
  const { character, ...table } = await openCharacter(viewer, id);
  return {
    ...summary(table, character),
    description: character.description,
    canEdit: canHandle(table.seat, character),
    campaign: campaignView(table),
  };
}

function summary({ seat }: Table, character: OwnedCharacter): CharacterSummary {
  const { id, name, portraitId, owner, accepted } = character;
  return {
    id,
    name,
    portraitId,
    playerName: owner?.name ?? null,
    own: seat.characterIds.includes(id),
    awaitsAcceptance: !accepted && canHandle(seat, character),
  };
}
