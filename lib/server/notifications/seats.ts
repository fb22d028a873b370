import { GUEST_SEAT, plays, type Role, type Seat } from "@/lib/policy/seat";
import type { Reader } from "@/lib/server/db/client";

/** The seat of each member and follower, by account, in three queries however many they are. */
export async function listenersOf(reader: Reader, campaignId: string): Promise<Map<string, Seat>> {
  const followers = await reader.follow.findMany({ where: { campaignId } });
  const members = await reader.membership.findMany({ where: { campaignId } });
  const characters = await reader.character.findMany({
    where: { campaignId, ownerId: { not: null } },
    select: { id: true, ownerId: true },
  });
  const seats = new Map<string, Seat>(followers.map(({ accountId }) => [accountId, { ...GUEST_SEAT, accountId }]));
  for (const { accountId, role } of members) {
    const seat = { accountId, role: role as Role, characterIds: [] };
    const own = characters.filter(({ ownerId }) => ownerId === accountId && plays(seat));
    seats.set(accountId, { ...seat, characterIds: own.map(({ id }) => id) });
  }
  return seats;
}
