import { z } from "zod";
import { CAMPAIGN_STATES, type CampaignState } from "@/lib/policy/state";
import { forbidden } from "@/lib/refusal";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { lockCampaign } from "@/lib/server/db/client";
import { type NotificationKind, notifyAccounts } from "@/lib/server/notifications/notify";
import { asGm, openCampaign } from "./table";

export const stateInput = z.object({ state: z.enum(CAMPAIGN_STATES) });

const NEWS: Record<CampaignState, NotificationKind> = {
  playing: "resumed",
  paused: "paused",
  finished: "finished",
  archived: "archived",
};

/** Any state leads to any other, and none removes anything: open calls, rolls and drafts wait where they are. */
export async function setState(viewer: Viewer, campaignId: string, state: CampaignState): Promise<void> {
  const { gm } = await asGm(viewer, openCampaign, campaignId);
  await lockCampaign(campaignId, async (tx) => {
    const before = await tx.campaign.findUniqueOrThrow({ where: { id: campaignId } });
    if (before.takenDown) forbidden("campaignTakenDown");
    if (before.state === state) return;
    const data = { state, ...(state === "playing" && { resumedAt: new Date() }) };
    await tx.campaign.update({ where: { id: campaignId }, data });

    // Only the latest news is true.
    await tx.notification.deleteMany({ where: { campaignId, read: false, kind: { in: Object.values(NEWS) } } });
    const others = await tx.membership.findMany({ where: { campaignId, accountId: { not: gm.id } } });
    const accountIds = others.map(({ accountId }) => accountId);
    await notifyAccounts(tx, campaignId, NEWS[state], { type: "campaign", id: campaignId }, accountIds);
  });
}
