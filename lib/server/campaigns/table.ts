import { GUEST_SEAT, isGm, type Role, type Seat } from "@/lib/policy/seat";
import { seesCampaign } from "@/lib/policy/sight";
import { haltOf } from "@/lib/policy/state";
import { forbidden, missing } from "@/lib/refusal";
import { type Person, signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { type Campaign, db, type Reader } from "@/lib/server/db/client";
import { untilTableChanges } from "@/lib/server/db/remember";

/** A campaign that a viewer may see, and their seat at it. Every record is reached through one. */
export interface Table {
  campaign: Campaign;
  seat: Seat;
}

export async function openCampaign(viewer: Viewer, campaignId: string): Promise<Table> {
  return sitAt(viewer, (await db().campaign.findUnique({ where: { id: campaignId } })) ?? missing());
}

export async function sitAt(viewer: Viewer, campaign: Campaign): Promise<Table> {
  const own =
    viewer && (await untilTableChanges(campaign, ["seat", viewer.id], () => seatOf(db(), campaign.id, viewer.id)));
  const seat = own ? { ...own, halt: haltOf(campaign) } : GUEST_SEAT;
  return seesCampaign(seat, campaign) ? { campaign, seat } : missing();
}

/** Opens something for an act that only a GM may do. */
export async function asGm<Opened extends Table>(
  viewer: Viewer,
  open: (viewer: Viewer, id: string) => Promise<Opened>,
  id: string,
): Promise<Opened & { gm: Person }> {
  const gm = signedIn(viewer);
  const opened = await open(gm, id);
  return isGm(opened.seat) ? { ...opened, gm } : forbidden("gmOnly");
}

/** For questions of sight. A seat to write from comes from `sitAt`, which knows whether play is going on. */
export async function seatOf(reader: Reader, campaignId: string, accountId: string): Promise<Seat> {
  const membership = await reader.membership.findUnique({ where: { campaignId_accountId: { campaignId, accountId } } });
  const role = (membership?.role ?? null) as Role | null;
  const characters =
    role === "player" || role === "gm"
      ? await reader.character.findMany({ where: { campaignId, ownerId: accountId }, select: { id: true } })
      : [];
  return { accountId, role, characterIds: characters.map(({ id }) => id) };
}
