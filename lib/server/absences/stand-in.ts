import { canHandle, canSpeakAs } from "@/lib/policy/acts";
import { type Audience, covers } from "@/lib/policy/audience";
import { invalid, Refusal } from "@/lib/refusal";
import { checkedCharacter } from "@/lib/server/characters/speaker";
import type { Character, Post, Transaction } from "@/lib/server/db/client";
import type { SceneTable } from "@/lib/server/scenes/open";
import { castOf, loadParty, type PartyCharacter } from "@/lib/server/turns/party";

/** The characters that a GM can play in this scene, because their players are away. */
export async function listStandIns(scene: { campaignId: string; cast: string }): Promise<PartyCharacter[]> {
  return castOf(scene, await loadParty(scene.campaignId)).filter(({ absent }) => absent);
}

/** The character that a post speaks as. Whatever a GM says as an absent player's, that player can read. */
export async function checkedSpeaker(
  table: SceneTable,
  { characterId, audience }: { characterId?: string | null | undefined; audience: Audience },
): Promise<{ character: Character | null; standIn: boolean }> {
  if (!characterId) return { character: null, standIn: false };
  const character = await checkedCharacter(table, characterId, canHandle);
  if (canSpeakAs(table.seat, character)) return { character, standIn: false };
  if (!(await listStandIns(table.scene)).some(({ id }) => id === characterId)) {
    throw new Refusal("forbidden", "notYourCharacter", {}, "characterId");
  }
  if (!covers(audience, [characterId])) invalid("standInLeftOut", "audience", { name: character.name });
  return { character, standIn: true };
}

/** A GM's rolls for a character belong to its player, and would otherwise wait for that player's next post. */
export async function joinStandInRolls(tx: Transaction, post: Post): Promise<void> {
  const { id, sceneId, characterId, authorId } = post;
  const { ownerId } = await tx.character.findUniqueOrThrow({ where: { id: characterId ?? "" } });
  await tx.roll.updateMany({
    where: { sceneId, ownerId: ownerId ?? authorId, postId: null, characterId, rollerId: authorId, quiet: false },
    data: { postId: id },
  });
}
