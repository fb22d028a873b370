import type { z } from "zod";
import type { Seat } from "@/lib/policy/seat";
import { conflict } from "@/lib/refusal";
import type { Person, Viewer } from "@/lib/server/accounts/viewer";
import { readSides } from "@/lib/server/calls/open";
import { asGm, seatOf, type Table } from "@/lib/server/campaigns/table";
import { openCharacter } from "@/lib/server/characters/queries";
import { type Character, type Transaction, writeCampaign } from "@/lib/server/db/client";
import { visibleRolls, visibleScenes } from "@/lib/server/db/visible";
import { pauseOf } from "@/lib/server/game/decide";
import { notifyAccounts } from "@/lib/server/notifications/notify";
import { withdrawUnseen } from "@/lib/server/notifications/withdraw";
import { widenRoll } from "@/lib/server/rolls/reveal";
import { confidencesOf, withCharacter } from "./disclosure";
import { type handoverInput, planHandover } from "./plan";

/** Its secrets and whatever waits on it go with it. Posts keep their authors, and drafts their writers. */
export async function handCharacter(viewer: Viewer, id: string, input: z.output<typeof handoverInput>): Promise<void> {
  const table = await asGm(viewer, openCharacter, id);
  const { campaign, gm } = table;
  await writeCampaign(campaign.id, async (tx) => {
    const character = await tx.character.findUniqueOrThrow({ where: { id } });
    const { heir, warning } = await planHandover(tx, campaign, character, input.to);
    if (warning !== input.warning) conflict("staleWarning");

    await passConfidences(tx, table, character);
    const ownerId = heir?.accountId ?? null;
    await tx.character.update({ where: { id }, data: { ownerId, ...(!ownerId && { accepted: true }) } });
    const keeperId = ownerId ?? gm.id;
    await passRolls(tx, character, keeperId, await seatOf(tx, campaign.id, keeperId));
    await passCalls(tx, character, ownerId);

    await withdrawUnseen(tx, campaign.id);
    await tx.notification.deleteMany({
      where: { campaignId: campaign.id, kind: "handed", subjectId: id, read: false },
    });
    if (keeperId !== gm.id) await notifyAccounts(tx, campaign.id, "handed", { type: "character", id }, [keeperId]);
  });
}

async function passConfidences(tx: Transaction, table: Table & { gm: Person }, character: Character): Promise<void> {
  const { posts, rolls } = await confidencesOf(tx, character);
  for (const { audience } of await tx.post.groupBy({ by: ["audience"], where: posts })) {
    const data = { audience: withCharacter(audience, character.id) };
    await tx.post.updateMany({ where: { ...posts, audience }, data });
  }
  for (const { scene, ...roll } of await tx.roll.findMany({ where: rolls, include: { scene: true } })) {
    await widenRoll(tx, { ...table, scene }, roll, [character.id]);
  }
}

/** The dice stay with the character: its unposted rolls join its next player's post, and its decisions are theirs. */
async function passRolls(tx: Transaction, character: Character, keeperId: string, keeper: Seat): Promise<void> {
  const { id, campaignId, ownerId } = character;
  if (ownerId) {
    const inSight = { campaignId, scene: visibleScenes(keeper), ...visibleRolls(keeper) };
    await tx.roll.updateMany({
      where: { ...inSight, characterId: id, ownerId, postId: null, quiet: false },
      data: { ownerId: keeperId },
    });
  }
  const open = await tx.roll.findMany({ where: { campaignId, deciderId: { not: null } } });
  for (const roll of open.filter((one) => pauseOf(one)?.figure === id)) {
    await tx.roll.update({ where: { id: roll.id }, data: { deciderId: keeperId } });
    await tx.notification.deleteMany({ where: { campaignId, kind: "decide", subjectId: roll.id, read: false } });
    if (!roll.faceDown) await notifyAccounts(tx, campaignId, "decide", { type: "roll", id: roll.id }, [keeperId]);
  }
}

async function passCalls(
  tx: Transaction,
  { id, campaignId, ownerId }: Character,
  heirId: string | null,
): Promise<void> {
  const unanswered = await tx.call.findMany({
    where: { scene: { campaignId }, closed: false, sides: { contains: id }, rolls: { none: { characterId: id } } },
  });
  const kept = ownerId ? (await seatOf(tx, campaignId, ownerId)).characterIds : [];
  for (const call of unanswered) {
    if (ownerId && !readSides(call).some(({ characterId }) => kept.includes(characterId))) {
      await tx.notification.deleteMany({
        where: { accountId: ownerId, kind: "called", subjectId: call.id, read: false },
      });
    }
    if (heirId) await notifyAccounts(tx, campaignId, "called", { type: "call", id: call.id }, [heirId]);
  }
}
