import { setImmediate } from "node:timers/promises";
import { MINUTE_MS } from "@/lib/durations";
import { db, lockCampaign, type Transaction } from "@/lib/server/db/client";
import { importedInto } from "@/lib/server/invites/imported";
import type { Chore } from "@/lib/server/site/chores";

/** The state of a campaign that is still being stored. It is private and has no members, so nobody can see it. */
export const IMPORTING = "importing";

const STALLED_MS = 30 * MINUTE_MS;
const BATCH = 200;

/** Clears away the imports of a process that was stopped halfway. */
export const sweepImports: Chore = {
  everySeconds: 600,
  async run() {
    const where = { state: IMPORTING, resumedAt: { lt: new Date(Date.now() - STALLED_MS) } };
    for (const { id } of await db().campaign.findMany({ where, select: { id: true } })) await discardImport(id);
  },
};

/** Removes all that an unfinished import stored, in writes as short as those that stored it. */
export async function discardImport(campaignId: string): Promise<void> {
  const own = { campaignId };
  const some = { select: { id: true }, take: BATCH };
  async function remove(
    rows: () => Promise<{ id: string }[]>,
    work: (tx: Transaction, ids: { in: string[] }) => Promise<unknown>,
  ): Promise<void> {
    for (let found = await rows(); found.length > 0; found = await rows()) {
      await lockCampaign(campaignId, (tx) => work(tx, { in: found.map(({ id }) => id) }));
      await setImmediate();
    }
  }

  await remove(
    () => db().roll.findMany({ where: own, ...some }),
    async (tx, id) => {
      await tx.replay.deleteMany({ where: { rollId: id } });
      await tx.roll.deleteMany({ where: { id } });
    },
  );
  await remove(
    () => db().post.findMany({ where: { scene: own }, ...some }),
    async (tx, postId) => {
      await tx.imageUse.deleteMany({ where: { postId } });
      await tx.replacedNote.deleteMany({ where: { note: { postId } } });
      await tx.privateNote.deleteMany({ where: { postId } });
      await tx.revision.deleteMany({ where: { postId } });
      await tx.post.deleteMany({ where: { id: postId } });
    },
  );
  await remove(
    () => db().image.findMany({ where: own, ...some, take: 10 }),
    (tx, id) => tx.image.deleteMany({ where: { id } }),
  );
  await lockCampaign(campaignId, async (tx) => {
    await tx.ledgerEntry.deleteMany({ where: own });
    await tx.ledgerKeys.deleteMany({ where: own });
    await tx.call.deleteMany({ where: { scene: own } });
    await tx.scene.deleteMany({ where: own });
    await tx.sheetRevision.deleteMany({ where: { character: own } });
    await tx.character.deleteMany({ where: own });
    await tx.account.deleteMany({ where: importedInto(campaignId) });
    await tx.campaign.deleteMany({ where: { id: campaignId } });
  });
}
