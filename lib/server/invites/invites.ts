import { z } from "zod";
import { paths } from "@/lib/paths";
import { type Role, ROLES } from "@/lib/policy/seat";
import { missing } from "@/lib/refusal";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { asGm, openCampaign } from "@/lib/server/campaigns/table";
import { db, type Invite, type Reader, writeCampaign } from "@/lib/server/db/client";
import { newId, randomText } from "@/lib/server/site/random";
import { publicUrl } from "@/lib/server/site/settings";

const DAY = 24 * 60 * 60 * 1000;

export const inviteInput = z.object({ role: z.enum(ROLES), days: z.int().min(1).max(90).default(7) });

export interface InviteView {
  id: string;
  code: string;
  url: string;
  role: Role;
  expiresAt: Date;
}

/** What the holder of a link may know before joining. */
export interface Invitation {
  campaignId: string;
  title: string;
  synopsis: string;
  role: Role;
}

export async function createInvite(
  viewer: Viewer,
  campaignId: string,
  input: z.output<typeof inviteInput>,
): Promise<InviteView> {
  const { gm } = await asGm(viewer, openCampaign, campaignId);
  const expiresAt = new Date(Date.now() + input.days * DAY);
  const data = { id: newId(), code: randomText(26), campaignId, inviterId: gm.id, role: input.role, expiresAt };
  return inviteView(await writeCampaign(campaignId, (tx) => tx.invite.create({ data })));
}

export async function listInvites(viewer: Viewer, campaignId: string): Promise<InviteView[]> {
  await asGm(viewer, openCampaign, campaignId);
  const invites = await db().invite.findMany({ where: { campaignId, ...usable() }, orderBy: { expiresAt: "desc" } });
  return invites.map(inviteView);
}

export async function revokeInvite(viewer: Viewer, campaignId: string, id: string): Promise<void> {
  await asGm(viewer, openCampaign, campaignId);
  await writeCampaign(campaignId, (tx) => tx.invite.updateMany({ where: { id, campaignId }, data: { ended: true } }));
}

export async function getInvitation(code: string): Promise<Invitation | null> {
  const invite = await db().invite.findFirst({ where: { code, ...usable() }, include: { campaign: true } });
  if (!invite) return null;
  const { title, synopsis } = invite.campaign;
  return { campaignId: invite.campaignId, title, synopsis, role: invite.role as Role };
}

/** A link never lowers a role, and one that changes nothing is not used up. */
export async function acceptInvite(viewer: Viewer, code: string): Promise<string> {
  const accountId = signedIn(viewer).id;
  const { campaignId } = await usableInvite(db(), code);
  await writeCampaign(campaignId, async (tx) => {
    const { id, role } = await usableInvite(tx, code);
    const where = { campaignId_accountId: { campaignId, accountId } };
    const membership = await tx.membership.findUnique({ where });
    if (membership && rank(membership.role) <= rank(role)) return;
    await tx.membership.upsert({
      where,
      create: { campaignId, accountId, role, joinedAt: new Date() },
      update: { role },
    });
    if (role === "gm") await tx.invite.update({ where: { id }, data: { ended: true } });
  });
  return campaignId;
}

async function usableInvite(reader: Reader, code: string): Promise<Invite> {
  return (await reader.invite.findFirst({ where: { code, ...usable() } })) ?? missing();
}

function usable(): { ended: false; expiresAt: { gt: Date } } {
  return { ended: false, expiresAt: { gt: new Date() } };
}

function rank(role: string): number {
  return ROLES.indexOf(role as Role);
}

function inviteView({ id, code, role, expiresAt }: Invite): InviteView {
  return { id, code, url: publicUrl(paths.invite(code)), role: role as Role, expiresAt };
}
