import { EVERYONE } from "@/lib/policy/audience";
import { isGm, type Seat } from "@/lib/policy/seat";
import type { Prisma } from "./client";

// lib/policy/sight.ts as filters, so that lists and counts leave secrets out before paging. A test holds the two together.

function audienceMatches(seat: Seat): (string | { contains: string })[] {
  return [EVERYONE, ...seat.characterIds.map((id) => ({ contains: id }))];
}

function reachesSeat(seat: Seat): { OR: { audience: string | { contains: string } }[] } {
  return { OR: audienceMatches(seat).map((audience) => ({ audience })) };
}

function memberAccounts(seat: Seat): { in: string[] } {
  return { in: seat.role && seat.accountId ? [seat.accountId] : [] };
}

/** Those that the directory and search engines may list. */
export const LISTED_CAMPAIGNS = { visibility: "public", takenDown: false } satisfies Prisma.CampaignWhereInput;

export function visibleCampaigns(accountId: string | null): Prisma.CampaignWhereInput {
  const open = { visibility: { in: ["public", "unlisted"] }, takenDown: false };
  return accountId ? { OR: [open, { memberships: { some: { accountId } } }] } : open;
}

export function visibleScenes(seat: Seat): Prisma.SceneWhereInput {
  return isGm(seat) ? {} : { OR: audienceMatches(seat).map((cast) => ({ cast })) };
}

export function visiblePosts(seat: Seat): Prisma.PostWhereInput {
  return isGm(seat) ? {} : { OR: [{ authorId: memberAccounts(seat) }, { held: false, ...reachesSeat(seat) }] };
}

export function visibleRolls(seat: Seat): Prisma.RollWhereInput {
  return isGm(seat) ? {} : { hidden: false, OR: [{ ownerId: memberAccounts(seat) }, reachesSeat(seat)] };
}

export function visibleCalls(seat: Seat): Prisma.CallWhereInput {
  return isGm(seat) ? {} : reachesSeat(seat);
}

/** What a GM does to the table, such as starting a fight, keeps its place in the story and joins no later post. */
export const ON_THE_TABLE = { action: { not: null }, characterId: null };

export const JOINS_NEXT_POST = { postId: null, quiet: false, NOT: ON_THE_TABLE } satisfies Prisma.RollWhereInput;

/** Rolls that stand as cards of their own: unposted, or posted where the seat cannot see. */
export function looseRolls(seat: Seat): Prisma.RollWhereInput {
  if (isGm(seat)) return { postId: null, quiet: false };
  return {
    quiet: false,
    AND: [visibleRolls(seat), { OR: [{ postId: null }, { post: { isNot: visiblePosts(seat) } }] }],
  };
}
