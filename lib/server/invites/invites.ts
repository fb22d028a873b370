import { z } from "zod";
import { DAY_MS } from "@/lib/durations";
import { paths } from "@/lib/paths";
import { type Role, ROLES } from "@/lib/policy/seat";
import { forbidden, missing } from "@/lib/refusal";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { asGm, openCampaign } from "@/lib/server/campaigns/table";
import { db, type Invite, lockCampaign, type Prisma, type Reader } from "@/lib/server/db/client";
import { newId, randomText } from "@/lib/server/site/random";
import { publicUrl } from "@/lib/server/site/settings";
import { readCode } from "@/lib/text";
import { takePlaceOf } from "./imported";

const LONGEST_DAYS = 90;

export const inviteInput = z.object({ role: z.enum(ROLES), days: z.int().min(1).max(LONGEST_DAYS).default(7) });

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
  /** The imported author whose place it gives. */
  reclaims: { name: string; characters: string[] } | null;
}

export async function createInvite(
  viewer: Viewer,
  campaignId: string,
  input: z.output<typeof inviteInput>,
): Promise<InviteView> {
  const { gm, campaign } = await asGm(viewer, openCampaign, campaignId);
  if (campaign.takenDown) forbidden("campaignTakenDown");
  const data = newInvite(campaignId, gm.id, input.role, input.days);
  return inviteView(await lockCampaign(campaignId, (tx) => tx.invite.create({ data })));
}

export function newReclaimInvite(campaignId: string, inviterId: string, reclaimsId: string, role: Role): Invite {
  return { ...newInvite(campaignId, inviterId, role, LONGEST_DAYS), reclaimsId };
}

function newInvite(campaignId: string, inviterId: string, role: Role, days: number): Invite {
  const expiresAt = new Date(Date.now() + days * DAY_MS);
  return { id: newId(), code: randomText(26), campaignId, inviterId, role, reclaimsId: null, expiresAt, ended: false };
}

export async function listInvites(viewer: Viewer, campaignId: string): Promise<InviteView[]> {
  await asGm(viewer, openCampaign, campaignId);
  const invites = await db().invite.findMany({
    where: { campaignId, reclaimsId: null, ...usable() },
    orderBy: { expiresAt: "desc" },
  });
  return invites.map(inviteView);
}

export async function revokeInvite(viewer: Viewer, campaignId: string, id: string): Promise<void> {
  await asGm(viewer, openCampaign, campaignId);
  await lockCampaign(campaignId, (tx) => tx.invite.updateMany({ where: { id, campaignId }, data: { ended: true } }));
}

export async function getInvitation(code: string): Promise<Invitation | null> {
  const invite = await db().invite.findFirst({
    where: { code: readCode(code), ...usable() },
    include: { campaign: true },
  });
  if (!invite) return null;
  const { title, synopsis } = invite.campaign;
  const select = { name: true, characters: { select: { name: true } } };
  const author = invite.reclaimsId ? await db().account.findUnique({ where: { id: invite.reclaimsId }, select }) : null;
  const reclaims = author && { name: author.name, characters: author.characters.map(({ name }) => name) };
  return { campaignId: invite.campaignId, title, synopsis, role: invite.role as Role, reclaims };
}

/** A link never lowers a role, and one that changes nothing is not used up. */
export async function acceptInvite(viewer: Viewer, code: string): Promise<string> {
  const accountId = signedIn(viewer).id;
  const { campaignId } = await usableInvite(db(), code);
  await lockCampaign(campaignId, async (tx) => {
    const { id, role, reclaimsId } = await usableInvite(tx, code);
    if (reclaimsId) await takePlaceOf(tx, campaignId, reclaimsId, accountId);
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
  return (await reader.invite.findFirst({ where: { code: readCode(code), ...usable() } })) ?? missing();
}

export function usable(): Prisma.InviteWhereInput {
  return { ended: false, expiresAt: { gt: new Date() }, campaign: { takenDown: false } };
}

function rank(role: string): number {
  return ROLES.indexOf(role as Role);
}

export function inviteView({ id, code, role, expiresAt }: Invite): InviteView {
  return { id, code, url: publicUrl(paths.invite(code)), role: role as Role, expiresAt };
}
