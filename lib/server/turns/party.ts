import { covers, readAudience } from "@/lib/policy/audience";
import { isUnderWay } from "@/lib/server/absences/period";
import { type Absence, db } from "@/lib/server/db/client";

export interface PartyCharacter {
  id: string;
  name: string;
  ownerId: string;
  /** Its owner is a GM. */
  ofGm: boolean;
  absent: boolean;
  /** When it joined, or its player last went away or came back. No wait on it is older. */
  heldSince: Date;
}

export interface Party {
  /** Of those who play in the campaign today. */
  characters: PartyCharacter[];
  /** Those under way, orders included. */
  absences: Absence[];
}

export async function loadParty(campaignId: string): Promise<Party> {
  const members = await db().membership.findMany({ where: { campaignId, role: { in: ["gm", "player"] } } });
  const playerIds = members.filter(({ role }) => role === "player").map(({ accountId }) => accountId);
  const absences = await db().absence.findMany({
    where: { campaignId, accountId: { in: playerIds } },
    orderBy: { createdAt: "asc" },
  });
  const owned = await db().character.findMany({
    where: { campaignId, ownerId: { not: null } },
    select: { id: true, name: true, ownerId: true, createdAt: true },
    orderBy: [{ name: "asc" }, { id: "asc" }],
  });
  const characters = owned.flatMap(({ id, name, ownerId, createdAt }) => {
    const member = members.find(({ accountId }) => accountId === ownerId);
    if (!member) return [];
    const absence = absences.find(({ accountId }) => accountId === ownerId);
    const absent = isUnderWay(absence);
    const heldSince = latest(createdAt, member.joinedAt, absent ? absence?.createdAt : absence?.until);
    return { id, name, ownerId: member.accountId, ofGm: member.role === "gm", absent, heldSince };
  });
  return { characters, absences: absences.filter(isUnderWay) };
}

export function castOf(scene: { cast: string }, { characters }: Party): PartyCharacter[] {
  const cast = readAudience(scene.cast);
  return characters.filter(({ id }) => covers(cast, [id]));
}

export function latest(first: Date, ...others: (Date | null | undefined)[]): Date {
  return others.reduce<Date>((last, one) => (one && one > last ? one : last), first);
}
