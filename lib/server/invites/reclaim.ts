import { z } from "zod";
import { isGm, ROLES } from "@/lib/policy/seat";
import { forbidden, missing } from "@/lib/refusal";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { asGm, openCampaign } from "@/lib/server/campaigns/table";
import { db, lockCampaign, type Reader } from "@/lib/server/db/client";
import { id } from "@/lib/server/input";
import { importedInto, takePlaceOf } from "./imported";
import { inviteView, type InviteView, newReclaimInvite, usable } from "./invites";

export const authorInput = z.object({ authorId: id.describe("From the campaign's `authors`") });
export const authorInviteInput = authorInput.extend({ role: z.enum(ROLES).default("player") });

/** Someone who wrote in an imported campaign, and has yet to come back to it. */
export interface AuthorView {
  id: string;
  name: string;
  characters: string[];
  invite: InviteView | null;
}

export async function listAuthors(viewer: Viewer, campaignId: string): Promise<AuthorView[]> {
  await asGm(viewer, openCampaign, campaignId);
  return unclaimedAuthors(campaignId);
}

/** For a GM's reminder. Anyone else is told of none. */
export async function countAuthors(viewer: Viewer, campaignId: string): Promise<number> {
  if (!isGm((await openCampaign(viewer, campaignId)).seat)) return 0;
  return db().account.count({ where: { ...importedInto(campaignId), state: "imported" } });
}

/** With their invitations, so for GMs and the command line only. */
export async function unclaimedAuthors(campaignId: string): Promise<AuthorView[]> {
  const invites = await db().invite.findMany({ where: { campaignId, reclaimsId: { not: null }, ...usable() } });
  const authors = await db().account.findMany({
    where: { ...importedInto(campaignId), state: "imported" },
    select: { id: true, name: true, characters: { select: { name: true }, orderBy: { createdAt: "asc" } } },
    orderBy: { name: "asc" },
  });
  return authors.map(({ id, name, characters }) => {
    const invite = invites.find(({ reclaimsId }) => reclaimsId === id);
    return { id, name, characters: characters.map((one) => one.name), invite: invite ? inviteView(invite) : null };
  });
}

/** A link that makes one person that author. It replaces any earlier one. */
export async function inviteAuthor(
  viewer: Viewer,
  campaignId: string,
  { authorId, role }: z.output<typeof authorInviteInput>,
): Promise<InviteView> {
  const { gm, campaign } = await asGm(viewer, openCampaign, campaignId);
  if (campaign.takenDown) forbidden("campaignTakenDown");
  return lockCampaign(campaignId, async (tx) => {
    await requireAuthor(tx, campaignId, authorId);
    await tx.invite.updateMany({ where: { campaignId, reclaimsId: authorId }, data: { ended: true } });
    return inviteView(await tx.invite.create({ data: newReclaimInvite(campaignId, gm.id, authorId, role) }));
  });
}

/** For the GM who finds their own name among the authors. */
export async function claimAuthor(viewer: Viewer, campaignId: string, authorId: string): Promise<void> {
  const { gm } = await asGm(viewer, openCampaign, campaignId);
  await lockCampaign(campaignId, async (tx) => {
    await requireAuthor(tx, campaignId, authorId);
    await takePlaceOf(tx, campaignId, authorId, gm.id);
  });
}

async function requireAuthor(reader: Reader, campaignId: string, id: string): Promise<void> {
  if ((await reader.account.count({ where: { id, state: "imported", ...importedInto(campaignId) } })) === 0) missing();
}
