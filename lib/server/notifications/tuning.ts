import { z } from "zod";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { openCampaign } from "@/lib/server/campaigns/table";
import { db, writeSite } from "@/lib/server/db/client";
import { visibleCampaigns } from "@/lib/server/db/visible";
import { MAIL_MODES, type MailMode, mutedTopics, type Topic, TOPICS } from "./kinds";

export const tuningInput = z.object({
  topics: z.array(z.enum(TOPICS)).max(TOPICS.length).optional().describe("All that you want to hear of"),
  mailMode: z.enum(MAIL_MODES).nullable().optional().describe("Null follows the account's"),
});

/** How one person hears of one campaign. */
export interface Tuning {
  topics: Topic[];
  mailMode: MailMode | null;
  /** Whether they are a member or a follower. Anyone else hears of no play. */
  listening: boolean;
}

export async function getTuning(viewer: Viewer, campaignId: string): Promise<Tuning> {
  const where = { campaignId_accountId: { campaignId, accountId: signedIn(viewer).id } };
  const { seat } = await openCampaign(viewer, campaignId);
  const setting = await db().notificationSetting.findUnique({ where });
  return {
    topics: TOPICS.filter((topic) => !mutedTopics(setting).includes(topic)),
    mailMode: (setting?.mailMode ?? null) as MailMode | null,
    listening: seat.role !== null || (await db().follow.findUnique({ where })) !== null,
  };
}

export async function tune(viewer: Viewer, campaignId: string, input: z.output<typeof tuningInput>): Promise<void> {
  const key = { campaignId, accountId: signedIn(viewer).id };
  const current = await getTuning(viewer, campaignId);
  const { topics = current.topics, mailMode = current.mailMode } = input;
  const setting = { muted: TOPICS.filter((topic) => !topics.includes(topic)).join(" "), mailMode };
  await writeSite((tx) =>
    tx.notificationSetting.upsert({
      where: { campaignId_accountId: key },
      create: { ...key, ...setting },
      update: setting,
    }),
  );
}

/** The campaigns that the viewer hears of, as a member or as a follower. */
export function listTunable(viewer: Viewer): Promise<{ id: string; title: string }[]> {
  const accountId = signedIn(viewer).id;
  const mine = { some: { accountId } };
  return db().campaign.findMany({
    where: { AND: [visibleCampaigns(accountId), { OR: [{ memberships: mine }, { follows: mine }] }] },
    select: { id: true, title: true },
    orderBy: { title: "asc" },
  });
}
