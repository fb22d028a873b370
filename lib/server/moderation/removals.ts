import { conflict } from "@/lib/refusal";
import type { Transaction } from "@/lib/server/db/client";
import type { TakedownKind } from "./inputs";

/** How one kind of thing is taken down and put back. Both run under its campaign's lock. */
interface Removal {
  /** `accountId` is whose it was, or null for the GMs'. `kept` is what `restore` will be given. */
  remove(tx: Transaction, id: string): Promise<{ accountId: string | null; kept: string }>;
  restore(tx: Transaction, id: string, kept: string): Promise<unknown>;
}

export const REMOVALS: Record<TakedownKind, Removal> = {
  post: {
    async remove(tx, id) {
      const { authorId, takenDown, deleted, html, notesHtml } = await tx.post.findUniqueOrThrow({ where: { id } });
      if (takenDown) conflict("alreadyTakenDown");
      await tx.post.update({ where: { id }, data: { takenDown: true, deleted: true, html: "", notesHtml: "" } });
      return { accountId: authorId, kept: JSON.stringify({ deleted, html, notesHtml }) };
    },
    restore(tx, id, kept) {
      const before = JSON.parse(kept) as { deleted: boolean; html: string; notesHtml: string };
      return tx.post.update({ where: { id }, data: { ...before, takenDown: false } });
    },
  },

  portrait: {
    async remove(tx, id) {
      const { ownerId, portraitId } = await tx.character.findUniqueOrThrow({ where: { id } });
      if (!portraitId) conflict("nothingToTakeDown");
      // The copies of an NPC share its portrait.
      const wearers = await tx.character.findMany({ where: { portraitId }, select: { id: true } });
      await tx.character.updateMany({ where: { portraitId }, data: { portraitId: null } });
      return { accountId: ownerId, kept: JSON.stringify({ portraitId, wearerIds: wearers.map((one) => one.id) }) };
    },
    async restore(tx, id, kept) {
      const { portraitId, wearerIds } = JSON.parse(kept) as { portraitId: string; wearerIds: string[] };
      const vacant = await tx.character.count({ where: { id, portraitId: null } });
      if (!vacant || !(await tx.image.count({ where: { id: portraitId } }))) conflict("replacedSince");
      await tx.character.updateMany({ where: { id: { in: wearerIds }, portraitId: null }, data: { portraitId } });
    },
  },

  description: {
    async remove(tx, id) {
      const { ownerId, description } = await tx.character.findUniqueOrThrow({ where: { id } });
      if (!description) conflict("nothingToTakeDown");
      await tx.character.update({ where: { id }, data: { description: "" } });
      return { accountId: ownerId, kept: description };
    },
    async restore(tx, id, description) {
      const { count } = await tx.character.updateMany({ where: { id, description: "" }, data: { description } });
      if (count === 0) conflict("replacedSince");
    },
  },

  campaign: {
    async remove(tx, id) {
      const { count } = await tx.campaign.updateMany({ where: { id, takenDown: false }, data: { takenDown: true } });
      return count === 0 ? conflict("alreadyTakenDown") : { accountId: null, kept: "" };
    },
    restore: (tx, id) => tx.campaign.update({ where: { id }, data: { takenDown: false } }),
  },
};
