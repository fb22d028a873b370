import type { Locale } from "@/lib/locales";
import { HINT_KINDS } from "@/lib/narration/style";
import { forbidden } from "@/lib/refusal";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { lockCampaign, writeCampaign, writeSite } from "@/lib/server/db/client";
import { startLedger } from "@/lib/server/ledger/append";
import { withdrawUnseen } from "@/lib/server/notifications/withdraw";
import { newId } from "@/lib/server/site/random";
import { checkedHouseRules } from "./house-rules";
import type { CampaignInput, CampaignSettingsInput, TermsInput } from "./inputs";
import { asGm, openCampaign } from "./table";

export async function createCampaign(viewer: Viewer, input: CampaignInput, viewerLocale: Locale): Promise<string> {
  const accountId = signedIn(viewer).id;
  const language = input.language ?? viewerLocale;
  return writeSite(async (tx) => {
    const { sample } = await tx.account.findUniqueOrThrow({ where: { id: accountId } });
    const createdAt = new Date();
    const campaign = await tx.campaign.create({
      data: {
        id: newId(),
        title: input.title,
        synopsis: input.synopsis,
        system: input.system,
        visibility: input.visibility,
        language,
        gmTitle: "",
        houseStyle: "",
        dialogue: language === "es" ? "dashes" : "quotes",
        guess: true,
        hints: HINT_KINDS.join(" "),
        holdPosts: false,
        houseRules: "{}",
        sample,
        ledgerId: newId(),
        createdAt,
        memberships: { create: { accountId, role: "gm", joinedAt: createdAt } },
      },
    });
    await startLedger(tx, campaign);
    return campaign.id;
  });
}

export async function updateCampaign(viewer: Viewer, campaignId: string, input: CampaignSettingsInput): Promise<void> {
  const { campaign } = await asGm(viewer, openCampaign, campaignId);
  const houseRules = checkedHouseRules(campaign, input);
  if (campaign.takenDown) forbidden("campaignTakenDown");
  // An archive's GM still decides who reads it.
  await lockCampaign(campaignId, async (tx) => {
    await tx.campaign.update({
      where: { id: campaignId },
      data: { ...input, hints: input.hints.join(" "), houseRules },
    });
    if (input.visibility !== campaign.visibility) await withdrawUnseen(tx, campaignId);
  });
}

export async function setTerms(viewer: Viewer, campaignId: string, input: TermsInput): Promise<void> {
  await asGm(viewer, openCampaign, campaignId);
  const { pace, openSeats, rating, limits } = input;
  const data = {
    ...(pace !== undefined && { pace }),
    ...(openSeats !== undefined && { openSeats }),
    ...(rating !== undefined && { rating: rating ?? "" }),
    ...(limits !== undefined && { limits }),
  };
  await writeCampaign(campaignId, (tx) => tx.campaign.update({ where: { id: campaignId }, data }));
}

export async function setFollowing(viewer: Viewer, campaignId: string, following: boolean): Promise<void> {
  const follow = { campaignId, accountId: signedIn(viewer).id };
  await openCampaign(viewer, campaignId);
  await writeSite(async (tx) => {
    await tx.follow.deleteMany({ where: follow });
    if (following) await tx.follow.create({ data: follow });
  });
}
