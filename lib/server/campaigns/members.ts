import { z } from "zod";
import type { Role } from "@/lib/policy/seat";
import { conflict, invalid, missing } from "@/lib/refusal";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { db, lockCampaign, type Reader, type Transaction } from "@/lib/server/db/client";
import { id } from "@/lib/server/input";
import { notifyAccounts } from "@/lib/server/notifications/notify";
import { withdrawUnseen } from "@/lib/server/notifications/withdraw";
import { asGm, openCampaign } from "./table";

export const STAYS = ["player", "reader", "none"] as const;

export const successionInput = z.object({
  accountId: id.describe("The member who becomes a GM"),
  stayAs: z.enum(STAYS).describe("The caller's role afterwards; `none` leaves the campaign"),
});

export interface MemberView {
  accountId: string;
  name: string;
  role: Role;
}

export async function listMembers(viewer: Viewer, campaignId: string): Promise<MemberView[]> {
  await asGm(viewer, openCampaign, campaignId);
  const memberships = await db().membership.findMany({
    where: { campaignId },
    include: { account: { select: { name: true } } },
    orderBy: { joinedAt: "asc" },
  });
  return memberships.map(({ accountId, account, role }) => ({ accountId, name: account.name, role: role as Role }));
}

export async function gmIdsOf(reader: Reader, campaignId: string): Promise<string[]> {
  const gms = await reader.membership.findMany({ where: { campaignId, role: "gm" }, orderBy: { joinedAt: "asc" } });
  return gms.map(({ accountId }) => accountId);
}

export async function gmNamesOf(campaignId: string): Promise<string[]> {
  const gms = await db().membership.findMany({
    where: { campaignId, role: "gm" },
    select: { account: { select: { name: true } } },
    orderBy: { joinedAt: "asc" },
  });
  return gms.map(({ account }) => account.name);
}

export async function changeRole(viewer: Viewer, campaignId: string, accountId: string, role: Role): Promise<void> {
  await asGm(viewer, openCampaign, campaignId);
  await lockCampaign(campaignId, (tx) => reseat(tx, campaignId, accountId, role));
}

/** What they wrote and their characters stay, and are theirs again if they come back. */
export async function removeMember(viewer: Viewer, campaignId: string, accountId: string): Promise<void> {
  if (signedIn(viewer).id === accountId) await openCampaign(viewer, campaignId);
  else await asGm(viewer, openCampaign, campaignId);
  await lockCampaign(campaignId, (tx) => reseat(tx, campaignId, accountId, "none"));
}

/** One step, so that the campaign is never without a GM. */
export async function handCampaign(
  viewer: Viewer,
  campaignId: string,
  { accountId, stayAs }: z.output<typeof successionInput>,
): Promise<void> {
  const { gm } = await asGm(viewer, openCampaign, campaignId);
  await lockCampaign(campaignId, async (tx) => {
    const able = await tx.membership.count({ where: { campaignId, accountId, account: { state: "active" } } });
    if (able === 0 || accountId === gm.id) invalid("notASuccessor", "accountId");
    await reseat(tx, campaignId, accountId, "gm");
    await reseat(tx, campaignId, gm.id, stayAs);
  });
}

async function reseat(tx: Transaction, campaignId: string, accountId: string, role: Role | "none"): Promise<void> {
  const where = { campaignId_accountId: { campaignId, accountId } };
  const before = (await tx.membership.findUnique({ where })) ?? missing();
  if (before.role === role) return;
  if (role === "none") await tx.membership.delete({ where });
  else await tx.membership.update({ where, data: { role } });

  if (role === "gm") await notifyAccounts(tx, campaignId, "madeGm", { type: "campaign", id: campaignId }, [accountId]);
  if (before.role === "gm") await standDown(tx, campaignId, accountId);
  await withdrawUnseen(tx, campaignId);
}

async function standDown(tx: Transaction, campaignId: string, accountId: string): Promise<void> {
  const [successorId = conflict("lastGm")] = await gmIdsOf(tx, campaignId);
  // A former GM's links would otherwise be their way back in.
  await tx.invite.updateMany({ where: { campaignId, inviterId: accountId }, data: { ended: true } });

  // What they rolled as a GM belongs with the narration, and not with their next post as a player.
  const own = await tx.character.findMany({ where: { campaignId, ownerId: accountId }, select: { id: true } });
  const asNarrator = { campaignId, OR: [{ characterId: null }, { characterId: { notIn: own.map(({ id }) => id) } }] };
  await tx.roll.updateMany({
    where: { ...asNarrator, ownerId: accountId, postId: null, quiet: false },
    data: { ownerId: successorId },
  });
}
