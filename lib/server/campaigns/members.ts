import type { Role } from "@/lib/policy/seat";
import { conflict, missing } from "@/lib/refusal";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { db, type Transaction, writeCampaign } from "@/lib/server/db/client";
import { withdrawUnseen } from "@/lib/server/notifications/withdraw";
import { asGm, openCampaign } from "./table";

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

export async function changeRole(viewer: Viewer, campaignId: string, accountId: string, role: Role): Promise<void> {
  await asGm(viewer, openCampaign, campaignId);
  await writeCampaign(campaignId, async (tx) => {
    const { count } = await tx.membership.updateMany({ where: { campaignId, accountId }, data: { role } });
    if (count === 0) missing();
    if (role !== "gm") await standDown(tx, campaignId, accountId);
  });
}

/** What they wrote and their characters stay, and are theirs again if they come back. */
export async function removeMember(viewer: Viewer, campaignId: string, accountId: string): Promise<void> {
  if (signedIn(viewer).id === accountId) await openCampaign(viewer, campaignId);
  else await asGm(viewer, openCampaign, campaignId);
  await writeCampaign(campaignId, async (tx) => {
    const { count } = await tx.membership.deleteMany({ where: { campaignId, accountId } });
    if (count === 0) missing();
    await standDown(tx, campaignId, accountId);
  });
}

// A former GM's links would otherwise be their way back in.
async function standDown(tx: Transaction, campaignId: string, accountId: string): Promise<void> {
  if ((await tx.membership.count({ where: { campaignId, role: "gm" } })) === 0) conflict("lastGm");
  await tx.invite.updateMany({ where: { campaignId, inviterId: accountId }, data: { ended: true } });
  await withdrawUnseen(tx, campaignId);
}
