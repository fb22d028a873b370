import { z } from "zod";
import { DAY_MS } from "@/lib/durations";
import { isGm, plays } from "@/lib/policy/seat";
import { seatsOnOffer } from "@/lib/policy/state";
import { conflict, forbidden, missing, Refusal } from "@/lib/refusal";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { gmIdsOf } from "@/lib/server/campaigns/members";
import { asGm, openCampaign, seatOf, type Table } from "@/lib/server/campaigns/table";
import { addCharacter, characterInput, draftCharacter } from "@/lib/server/characters/commands";
import { type Application, db, lockCampaign, type Transaction, writeCampaign } from "@/lib/server/db/client";
import { paragraphs } from "@/lib/server/input";
import { notifyAccounts } from "@/lib/server/notifications/notify";
import { newId } from "@/lib/server/site/random";

/** From one person to one campaign, in `WINDOW_DAYS`. */
const MOST_APPLICATIONS = 3;
const WINDOW_DAYS = 30;

export const applicationInput = characterInput.omit({ npc: true }).extend({
  message: paragraphs(4000).default("").describe("For the GMs"),
});

export const decisionInput = z
  .object({
    decision: z.enum(["accept", "decline"]),
    reply: paragraphs(4000).default("").describe("For the applicant; needed to decline"),
  })
  .refine(({ decision, reply }) => decision === "accept" || reply !== "", { path: ["reply"], error: "replyRequired" });

export async function openApplication(viewer: Viewer, id: string): Promise<Table & { application: Application }> {
  const accountId = signedIn(viewer).id;
  const application = (await db().application.findUnique({ where: { id } })) ?? missing();
  const table = await openCampaign(viewer, application.campaignId);
  return application.accountId === accountId || isGm(table.seat) ? { ...table, application } : missing();
}

/** `exported` is a sheet's file to start from. */
export async function apply(
  viewer: Viewer,
  campaignId: string,
  input: z.output<typeof applicationInput>,
  exported?: Blob,
): Promise<string> {
  const accountId = signedIn(viewer).id;
  const table = await openCampaign(viewer, campaignId);
  if (plays(table.seat)) forbidden("alreadyPlaying");
  const { name, description, sheet } = await draftCharacter(table, input, exported);

  return lockCampaign(campaignId, async (tx) => {
    await requireSeat(tx, campaignId);
    const own = { campaignId, accountId };
    if ((await tx.application.count({ where: { ...own, state: "open" } })) > 0) conflict("alreadyApplied");
    const lately = { gt: new Date(Date.now() - WINDOW_DAYS * DAY_MS) };
    if ((await tx.application.count({ where: { ...own, createdAt: lately } })) >= MOST_APPLICATIONS) {
      throw new Refusal("tooMany", "tooManyApplications", { limit: MOST_APPLICATIONS, days: WINDOW_DAYS });
    }
    const id = newId();
    const written = { message: input.message, characterName: name, description, sheet };
    await tx.application.create({ data: { id, ...own, ...written, state: "open", createdAt: new Date() } });
    await notifyAccounts(
      tx,
      campaignId,
      "applied",
      { type: "campaign", id: campaignId },
      await gmIdsOf(tx, campaignId),
    );
    return id;
  });
}

export async function withdrawApplication(viewer: Viewer, id: string): Promise<void> {
  const { application, seat } = await openApplication(viewer, id);
  if (application.accountId !== seat.accountId) forbidden("notYourApplication");
  await lockCampaign(application.campaignId, (tx) => settle(tx, id, { state: "withdrawn" }));
}

export async function decideApplication(
  viewer: Viewer,
  id: string,
  { decision, reply }: z.output<typeof decisionInput>,
): Promise<void> {
  const { application } = await asGm(viewer, openApplication, id);
  const { campaignId, accountId } = application;
  const state = decision === "accept" ? "accepted" : "declined";
  await writeCampaign(campaignId, async (tx) => {
    await settle(tx, id, { state, reply });
    if (state === "accepted") await admit(tx, application);
    await notifyAccounts(tx, campaignId, state, { type: "campaign", id: campaignId }, [accountId]);
  });
}

async function settle(tx: Transaction, id: string, data: { state: string; reply?: string }): Promise<void> {
  const { count } = await tx.application.updateMany({ where: { id, state: "open" }, data });
  if (count === 0) conflict("applicationSettled");
}

async function admit(tx: Transaction, application: Application): Promise<void> {
  const { campaignId, accountId, characterName: name, description, sheet } = application;
  if ((await tx.account.count({ where: { id: accountId, state: "active" } })) === 0) conflict("applicantGone");
  // Someone who came in by an invitation meanwhile has a seat already.
  if (!plays(await seatOf(tx, campaignId, accountId))) {
    await requireSeat(tx, campaignId);
    await tx.campaign.update({ where: { id: campaignId }, data: { openSeats: { decrement: 1 } } });
    await tx.membership.upsert({
      where: { campaignId_accountId: { campaignId, accountId } },
      create: { campaignId, accountId, role: "player", joinedAt: new Date() },
      update: { role: "player" },
    });
  }
  const character = { campaignId, ownerId: accountId, name, description, sheet, portraitId: null, accepted: true };
  await addCharacter(tx, accountId, character);
}

/** Under the lock, so that the last seat is given once. */
async function requireSeat(tx: Transaction, campaignId: string): Promise<void> {
  if (seatsOnOffer(await tx.campaign.findUniqueOrThrow({ where: { id: campaignId } })) === 0) conflict("noSeats");
}
