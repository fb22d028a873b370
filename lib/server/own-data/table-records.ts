import { canHandle } from "@/lib/policy/acts";
import { isGm } from "@/lib/policy/seat";
import { db } from "@/lib/server/db/client";
import { readAmendments } from "@/lib/server/rolls/stored";
import type { OwnPlace } from "./posts-text";

/** Their characters, a GM's NPCs, and any other whose sheet they saved. A sheet that is no longer theirs stays as they left it. */
export async function characterRecords({ campaign, seat, accountId, visible }: OwnPlace): Promise<object[]> {
  const saved = { editorId: accountId };
  const theirs = [{ ownerId: accountId }, ...(isGm(seat) ? [{ ownerId: null }] : [])];
  const characters = await db().character.findMany({
    where: { campaignId: campaign.id, OR: [...theirs, { sheetRevisions: { some: saved } }] },
    include: { sheetRevisions: { where: saved, orderBy: { number: "asc" } } },
    orderBy: { createdAt: "asc" },
  });
  return characters.map((character) => {
    const { id, ownerId, name, description, portraitId, sheet, sheetRevisions } = character;
    return {
      id,
      ...((isGm(seat) || (visible && ownerId !== null)) && { name, description, portraitId }),
      ...(canHandle(seat, character) && { sheet: JSON.parse(sheet) as unknown }),
      savedSheets: sheetRevisions.map((one) => ({ createdAt: one.createdAt, sheet: JSON.parse(one.sheet) as unknown })),
    };
  });
}

/** What they wrote as a GM. The campaign's own texts name no author, so they go to whoever is a GM now. */
export async function tableRecord({ campaign, seat, accountId, sceneTitles }: OwnPlace): Promise<object> {
  const scene = { campaignId: campaign.id };
  const amended = await db().roll.findMany({
    where: { ...scene, amendments: { contains: accountId } },
    select: { id: true, amendments: true },
    orderBy: { order: "asc" },
  });
  const rulings = {
    calls: await db().call.findMany({
      where: { scene, gmId: accountId },
      select: { id: true, reason: true, createdAt: true },
      orderBy: { entrySeq: "asc" },
    }),
    amendments: amended.flatMap((roll) =>
      readAmendments(roll).flatMap(({ gmId, at, reason }) =>
        gmId === accountId ? { rollId: roll.id, at, reason } : [],
      ),
    ),
  };
  if (!isGm(seat)) return rulings;
  const { title, synopsis, system, gmTitle, houseStyle, limits } = campaign;
  return {
    campaign: { title, synopsis, system, gmTitle, houseStyle, limits },
    scenes: [...sceneTitles].map(([id, name]) => ({ id, title: name })),
    ...rulings,
    returnNotes: await db().post.findMany({
      where: { scene, returnNote: { not: null } },
      select: { id: true, returnNote: true },
    }),
  };
}
