import { DAY_MS } from "@/lib/durations";
import { haltOf } from "@/lib/policy/state";
import { seatOf } from "@/lib/server/campaigns/table";
import { type Campaign, db, lockCampaign, type Reader } from "@/lib/server/db/client";
import { visibleScenes } from "@/lib/server/db/visible";
import { notifyAccounts } from "@/lib/server/notifications/notify";
import type { Chore } from "@/lib/server/site/chores";
import { latest, loadParty } from "./party";
import { fallsTo, findWaits } from "./waits";

const WEEK_MS = 7 * DAY_MS;

export const remindTheLate: Chore = {
  everySeconds: 900,
  async run() {
    const campaigns = await db().campaign.findMany({ where: { state: "playing", pace: { gt: 0 } } });
    for (const campaign of campaigns) await remindIn(campaign);
  },
};

/** At three posts a week, a wait is late after a third of a week of play. */
function isLate(campaign: Campaign, since: Date): boolean {
  if (!campaign.pace || haltOf(campaign)) return false;
  return Date.now() - latest(since, campaign.resumedAt).getTime() > WEEK_MS / campaign.pace;
}

/** Each member's waits are those that they can see, so a reminder tells them nothing that their home page does not. */
async function remindIn(campaign: Campaign): Promise<void> {
  const campaignId = campaign.id;
  const party = await loadParty(campaignId);
  for (const { accountId } of await db().membership.findMany({ where: { campaignId, role: { not: "reader" } } })) {
    const seat = await seatOf(db(), campaignId, accountId);
    const scenes = await db().scene.findMany({ where: { campaignId, closed: false, ...visibleScenes(seat) } });
    for (const scene of scenes) {
      const waits = (await findWaits({ campaign, seat, scene }, party)).filter(fallsTo(seat));
      const [late, ...more] = waits.map(({ since }) => since).filter((since) => isLate(campaign, since));
      if (late) await remind({ campaignId, sceneId: scene.id, accountId }, latest(late, ...more));
    }
  }
}

/** One reminder covers all that the scene was then waiting on them for. */
async function remind(key: { campaignId: string; sceneId: string; accountId: string }, since: Date): Promise<void> {
  const { campaignId, sceneId, accountId } = key;
  const isDue = async (reader: Reader): Promise<boolean> =>
    (await reader.reminder.count({ where: { ...key, sentAt: { gte: since } } })) === 0;
  if (!(await isDue(db()))) return;
  await lockCampaign(campaignId, async (tx) => {
    if (!(await isDue(tx)) || !isLate(await tx.campaign.findUniqueOrThrow({ where: { id: campaignId } }), since))
      return;
    const sentAt = new Date();
    const where = { sceneId_accountId: { sceneId, accountId } };
    await tx.reminder.upsert({ where, create: { ...key, sentAt }, update: { sentAt } });
    await notifyAccounts(tx, campaignId, "late", { type: "scene", id: sceneId }, [accountId]);
  });
}
