import { setImmediate } from "node:timers/promises";
import type { Prisma, Transaction } from "@/lib/server/db/client";

// No name has an "@", so nobody can sign in under such a key, and it takes no name from the site's own people.
export const IMPORTED_KEY = "@imported/";
const keyPrefix = (campaignId: string): string => `${IMPORTED_KEY}${campaignId}/`;

/** Stands for someone who wrote in an imported campaign, until they come to claim it. */
export function importedAccount(
  campaignId: string,
  { id, name, deleted }: { id: string; name: string; deleted: boolean },
): Prisma.AccountCreateManyInput {
  const state = deleted ? "deleted" : "imported";
  return {
    id,
    name,
    nameKey: keyPrefix(campaignId) + id,
    passwordHash: "",
    state,
    mailMode: "off",
    createdAt: new Date(),
  };
}

export function importedInto(campaignId: string): Prisma.AccountWhereInput {
  // A range, unlike `startsWith`, is read from the index.
  return { nameKey: { gte: keyPrefix(campaignId) + "0".repeat(20), lte: keyPrefix(campaignId) + "z".repeat(20) } };
}

/** Gives an account all that an imported author had: characters, posts, notes, rolls, images and takedowns. */
export async function takePlaceOf(tx: Transaction, campaignId: string, from: string, to: string): Promise<void> {
  const own = { campaignId };
  const post = { scene: own };
  await tx.character.updateMany({ where: { ...own, ownerId: from }, data: { ownerId: to } });
  await tx.sheetRevision.updateMany({ where: { character: own, editorId: from }, data: { editorId: to } });
  await tx.image.updateMany({ where: { ...own, uploaderId: from }, data: { uploaderId: to } });
  await tx.post.updateMany({ where: { ...post, authorId: from }, data: { authorId: to } });
  await tx.revision.updateMany({ where: { post, editorId: from }, data: { editorId: to } });
  await tx.privateNote.updateMany({ where: { post, authorId: from }, data: { authorId: to } });
  await tx.takedown.updateMany({ where: { ...own, accountId: from }, data: { accountId: to } });
  await tx.call.updateMany({ where: { scene: own, gmId: from }, data: { gmId: to } });
  for (const column of ["rollerId", "ownerId", "deciderId"] as const) {
    await tx.roll.updateMany({ where: { ...own, [column]: from }, data: { [column]: to } });
  }

  const amended = { ...own, amendments: { contains: from } };
  for (const { id, amendments } of await tx.roll.findMany({ where: amended, select: { id: true, amendments: true } })) {
    await tx.roll.updateMany({ where: { id }, data: { amendments: amendments.replaceAll(from, to) } });
  }
  const naming = { where: { roll: own, state: { contains: from } }, take: 200, orderBy: { rollId: "asc" } } as const;
  for (let found = await tx.replay.findMany(naming); found.length > 0; found = await tx.replay.findMany(naming)) {
    for (const { rollId, state } of found) {
      await tx.replay.updateMany({ where: { rollId }, data: { state: state.replaceAll(from, to) } });
    }
    await setImmediate();
  }
  await tx.invite.updateMany({ where: { ...own, reclaimsId: from }, data: { ended: true } });
  await tx.account.delete({ where: { id: from } });
}
