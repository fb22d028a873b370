import { GUEST_SEAT, type Seat } from "@/lib/policy/seat";
import { seesCampaign, seesScene } from "@/lib/policy/sight";
import { haltOf } from "@/lib/policy/state";
import { type Campaign, db, type Scene } from "@/lib/server/db/client";
import { listenersOf } from "@/lib/server/notifications/seats";

const ANY_READER: Seat = { accountId: null, role: "reader", characterIds: [] };

/**
 * The seat that each account sees a scene from, or null if it does not. Guests and outsiders share one, and so do the
 * readers who have written nothing there. It takes the same few queries for any number of people.
 */
export async function sightsOf(campaign: Campaign, scene: Scene): Promise<(accountId: string | null) => Seat | null> {
  const sceneId = scene.id;
  const seats = await listenersOf(db(), campaign.id);
  const posters = await db().membership.findMany({
    where: { campaignId: campaign.id, role: "reader", account: { posts: { some: { sceneId } } } },
    select: { accountId: true },
  });
  const rollers = await db().roll.groupBy({ by: ["ownerId"], where: { sceneId } });
  const writers = new Set([...posters.map(({ accountId }) => accountId), ...rollers.map(({ ownerId }) => ownerId)]);

  function seatOf(accountId: string | null): Seat {
    const seat = accountId && seats.get(accountId);
    if (!seat || !seat.role) return GUEST_SEAT;
    return seat.role === "reader" && !writers.has(accountId) ? ANY_READER : { ...seat, halt: haltOf(campaign) };
  }
  return (accountId) => {
    const seat = seatOf(accountId);
    return seesCampaign(seat, campaign) && seesScene(seat, scene) ? seat : null;
  };
}
