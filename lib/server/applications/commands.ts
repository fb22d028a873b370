import { z } from "zod";
import { DAY_MS } from "@/lib/durations";
import { isGm, plays } from "@/lib/policy/seat";
import { seatsOnOffer } from "@/lib/policy/state";
import { conflict, forbidden, missing, Refusal } from "@/lib/refusal";
import type { Values } from "@/lib/rules/fields/field";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { gmIdsOf } from "@/lib/server/campaigns/members";
import { asGm, openCampaign, seatOf, type Table } from "@/lib/server/campaigns/table";
import { addCharacter, characterInput, draftCharacter, profileInput } from "@/lib/server/characters/commands";
import { type Application, db, lockCampaign, type Transaction, writeCampaign } from "@/lib/server/db/client";
import { paragraphs } from "@/lib/server/input";
import { notifyAccounts } from "@/lib/server/notifications/notify";
import { newId } from "@/lib/server/site/random";

/** From one person to one campaign, in `WINDOW_DAYS`. */
const MOST_APPLICATIONS = 3;
const WINDOW_DAYS = 30;

const message = paragraphs(4000).describe("For the GMs");
const revision = z.int().min(1).describe("The revision that was read; refused if the application has changed since");

export const applicationInput = characterInput.omit({ npc: true }).extend({ message: message.default("") });

export const applicationEditInput = z.object({
  revision,
  name: profileInput.shape.name.optional(),
  description: profileInput.shape.description.unwrap().optional(),
  sheet: characterInput.shape.sheet.describe("The fields to change"),
  message: message.optional(),
});

export const decisionInput = z
  .object({
    decision: z.enum(["accept", "decline"]),
    reply: paragraphs(4000).default("").describe("For the applicant; needed to decline"),
    revision: revision.optional(),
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

/** What is left out stays as it is. */
export async function editApplication(
  viewer: Viewer,
  id: string,
  input: z.output<typeof applicationEditInput>,
): Promise<void> {
  const { application, ...table } = await openOwn(viewer, id);
  const { name = application.characterName, description = application.description } = input;
  const values = { ...(JSON.parse(application.sheet) as Values), ...input.sheet };
  const { sheet } = await draftCharacter(table, { name, description, sheet: values }, undefined);
  const written = { characterName: name, description, sheet, message: input.message ?? application.message };
  await lockCampaign(application.campaignId, async (tx) => {
    if ((await tx.application.count({ where: { id, state: "open", ...written } })) > 0) return;
    await requireOpen(tx, id, input.revision);
    await tx.application.update({ where: { id }, data: { ...written, revision: { increment: 1 } } });
  });
}

export async function withdrawApplication(viewer: Viewer, id: string): Promise<void> {
  const { application } = await openOwn(viewer, id);
  await lockCampaign(application.campaignId, async (tx) => {
    await requireOpen(tx, id);
    await tx.application.update({ where: { id }, data: { state: "withdrawn" } });
  });
}

export async function decideApplication(
  viewer: Viewer,
  id: string,
  { decision, reply, revision }: z.output<typeof decisionInput>,
): Promise<void> {
  const { application } = await asGm(viewer, openApplication, id);
  const { campaignId, accountId } = application;
  const state = decision === "accept" ? "accepted" : "declined";
  await writeCampaign(campaignId, async (tx) => {
    await requireOpen(tx, id, revision);
    const settled = await tx.application.update({ where: { id }, data: { state, reply } });
    if (state === "accepted") await admit(tx, settled);
    await notifyAccounts(tx, campaignId, state, { type: "campaign", id: campaignId }, [accountId]);
  });
}

async function openOwn(viewer: Viewer, id: string): ReturnType<typeof openApplication> {
  const opened = await openApplication(viewer, id);
  return opened.application.accountId === opened.seat.accountId ? opened : forbidden("notYourApplication");
}

/** Under the lock. */
async function requireOpen(tx: Transaction, id: string, revisionRead?: number): Promise<void> {
  const { state, revision } = await tx.application.findUniqueOrThrow({ where: { id } });
  if (state !== "open") conflict("applicationSettled");
  if (revision !== (revisionRead ?? revision)) conflict("staleApplication");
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
