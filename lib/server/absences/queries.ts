import { isGm, isMemberAccount, plays } from "@/lib/policy/seat";
import { forbidden } from "@/lib/refusal";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { loadNames } from "@/lib/server/campaigns/names";
import { openCampaign, type Table } from "@/lib/server/campaigns/table";
import { campaignView, type CampaignView } from "@/lib/server/campaigns/views";
import { db } from "@/lib/server/db/client";
import { loadParty, type Party } from "@/lib/server/turns/party";
import { lastDayBefore } from "./period";

export interface AbsenceView {
  player: string;
  own: boolean;
  characters: { id: string; name: string }[];
  since: Date;
  /** The last day away, as YYYY-MM-DD. */
  until: string | null;
  /** Null for all but the player and the GMs. */
  orders: string | null;
}

export interface AbsencesPage {
  campaign: CampaignView;
  absences: AbsenceView[];
  /** The viewer's latest, which are kept for the next time. */
  ownOrders: string;
}

export async function getAbsences(viewer: Viewer, campaignId: string): Promise<AbsencesPage> {
  const person = signedIn(viewer);
  const table = await openCampaign(person, campaignId);
  if (!plays(table.seat)) forbidden("notAPlayer");
  const own = await db().absence.findUnique({ where: { campaignId_accountId: { campaignId, accountId: person.id } } });
  return {
    campaign: campaignView(table),
    absences: await viewAbsences(table, await loadParty(campaignId)),
    ownOrders: own?.orders ?? "",
  };
}

/** That someone is away, and for how long, is for those who play. */
export async function viewAbsences({ seat }: Table, { absences, characters }: Party): Promise<AbsenceView[]> {
  if (!plays(seat)) return [];
  const names = await loadNames([{ accountIds: absences.map(({ accountId }) => accountId) }]);
  return absences.map(({ accountId, createdAt, until, orders }) => {
    const own = isMemberAccount(seat, accountId);
    return {
      player: names.account(accountId),
      own,
      characters: characters.filter(({ ownerId }) => ownerId === accountId).map(({ id, name }) => ({ id, name })),
      since: createdAt,
      until: until && lastDayBefore(until),
      orders: own || isGm(seat) ? orders : null,
    };
  });
}
