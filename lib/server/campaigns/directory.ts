import { z } from "zod";
import { LOCALES } from "@/lib/locales";
import { GUEST_SEAT } from "@/lib/policy/seat";
import { CAMPAIGN_STATES, RECRUITING_STATES } from "@/lib/policy/state";
import { RATINGS } from "@/lib/ratings";
import { SYSTEM_IDS } from "@/lib/rules/registry";
import { db, type Prisma } from "@/lib/server/db/client";
import { LISTED_CAMPAIGNS } from "@/lib/server/db/visible";
import { id } from "@/lib/server/input";
import { pageOf } from "@/lib/server/paging";
import { soundQuery } from "@/lib/sound-query";
import { campaignView, type CampaignView } from "./views";

const DIRECTORY_PAGE = 24;

/** The values that each of the directory's filters takes. */
export const FILTERS = {
  seats: ["open"],
  pace: ["slow", "steady", "daily"],
  rating: RATINGS,
  system: SYSTEM_IDS,
  language: LOCALES,
  state: CAMPAIGN_STATES,
} as const;

const PACES = { slow: { lte: 2 }, steady: { gte: 3, lte: 6 }, daily: { gte: 7 } };

export const directoryInput = z
  .object({
    seats: z.enum(FILTERS.seats),
    pace: z.enum(FILTERS.pace).describe("Up to 2 posts a week, 3 to 6, or 7 and more"),
    rating: z.enum(FILTERS.rating),
    system: z.enum(FILTERS.system),
    language: z.enum(FILTERS.language),
    state: z.enum(FILTERS.state),
    after: id.describe("The `next` of the page before"),
  })
  .partial();

export type DirectoryQuery = z.output<typeof directoryInput>;

/** From a page's address, where a blank or unknown value is no filter. */
export function readDirectoryQuery(query: Record<string, string | undefined>): DirectoryQuery {
  return directoryInput.parse(soundQuery(directoryInput, query));
}

/** Public campaigns, newest first. Ordering by activity would give away when a secret was posted. */
export async function listDirectory(
  query: DirectoryQuery = {},
): Promise<{ campaigns: CampaignView[]; next: string | null }> {
  const last = query.after ? await db().campaign.findFirst({ where: { id: query.after, ...LISTED_CAMPAIGNS } }) : null;
  const older: Prisma.CampaignWhereInput = last
    ? { OR: [{ createdAt: { lt: last.createdAt } }, { createdAt: last.createdAt, id: { lt: last.id } }] }
    : {};
  const found = await db().campaign.findMany({
    where: { ...LISTED_CAMPAIGNS, ...matching(query), ...older },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    take: DIRECTORY_PAGE + 1,
  });
  const { rows, next } = pageOf(found, DIRECTORY_PAGE);
  return { campaigns: rows.map((campaign) => campaignView({ campaign, seat: GUEST_SEAT })), next };
}

function matching({ seats, pace, rating, system, language, state }: DirectoryQuery): Prisma.CampaignWhereInput {
  return {
    ...(seats && { openSeats: { gt: 0 }, AND: { state: { in: RECRUITING_STATES } } }),
    ...(pace && { pace: PACES[pace] }),
    ...(rating && { rating }),
    ...(system && { system }),
    ...(language && { language }),
    ...(state && { state }),
  };
}
