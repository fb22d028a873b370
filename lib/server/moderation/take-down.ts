import type { z } from "zod";
import { conflict, missing, Refusal, unlessMissing } from "@/lib/refusal";
import type { Person, Viewer } from "@/lib/server/accounts/viewer";
import { openCampaign } from "@/lib/server/campaigns/table";
import { openCharacter } from "@/lib/server/characters/queries";
import { db, type Transaction, lockCampaign } from "@/lib/server/db/client";
import { notifyAccounts } from "@/lib/server/notifications/notify";
import { withdrawUnseen } from "@/lib/server/notifications/withdraw";
import { eraseDismissed } from "@/lib/server/own-data/erase-writing";
import { openPost } from "@/lib/server/posts/open";
import { newId } from "@/lib/server/site/random";
import { PEOPLE } from "./accounts";
import { asAdministrator } from "./administrator";
import type { ReasonInput, settlementInput, takedownInput, TakedownKind } from "./inputs";
import { logAct } from "./log";
import { REMOVALS } from "./removals";

const SUBJECTS = {
  post: { type: "post", open: openPost },
  portrait: { type: "character", open: openCharacter },
  description: { type: "character", open: openCharacter },
  campaign: { type: "campaign", open: openCampaign },
} as const;

interface Order {
  kind: TakedownKind;
  subjectId: string;
  campaignId: string;
  reason: string;
}

/** For what the administrator can see. Anything else is reached through a report. Returns the takedown's id. */
export async function takeDown(viewer: Viewer, input: z.output<typeof takedownInput>): Promise<string> {
  const admin = asAdministrator(viewer);
  const { kind, reason } = input;
  const subjectId = idIn(input.subject);
  const table = await unlessMissing(SUBJECTS[kind].open(admin, subjectId));
  if (!table) throw new Refusal("missing", "noSuchSubject", {}, "subject");
  const campaignId = table.campaign.id;
  return lockCampaign(campaignId, (tx) => carryOut(tx, admin, { kind, subjectId, campaignId, reason }));
}

export async function settleReport(
  viewer: Viewer,
  id: string,
  { takeDown: kind, reason }: z.output<typeof settlementInput>,
): Promise<void> {
  const admin = asAdministrator(viewer);
  const { postId } = (await db().report.findUnique({ where: { id } })) ?? missing();
  const { campaignId } = await db()
    .post.findUniqueOrThrow({ where: { id: postId } })
    .scene();
  await lockCampaign(campaignId, async (tx) => {
    const state = kind === "nothing" ? "dismissed" : "upheld";
    const { count } = await tx.report.updateMany({ where: { id, state: "open" }, data: { state } });
    if (count === 0) conflict("reportSettled");
    if (kind === "nothing") await logAct(tx, admin, "dismiss", id, reason);
    else await carryOut(tx, admin, { kind, subjectId: kind === "post" ? postId : campaignId, campaignId, reason });
    await eraseDismissed(tx, postId);
  });
}

export async function restore(viewer: Viewer, id: string, { reason }: ReasonInput): Promise<void> {
  const admin = asAdministrator(viewer);
  const { campaignId } = (await db().takedown.findUnique({ where: { id } })) ?? missing();
  await lockCampaign(campaignId, async (tx) => {
    const { subjectId, kept, ...takedown } = (await tx.takedown.findUnique({ where: { id } })) ?? missing();
    const kind = takedown.kind as TakedownKind;
    await REMOVALS[kind].restore(tx, subjectId, kept);
    await tx.takedown.delete({ where: { id } });
    await tx.notification.deleteMany({ where: { campaignId, subjectId, kind: noticeOf(kind) } });
    await moveReports(tx, kind, subjectId, "upheld", "dismissed");
    if (kind === "post") await eraseDismissed(tx, subjectId);
    await logAct(tx, admin, `restore.${kind}`, subjectId, reason);
  });
}

async function carryOut(tx: Transaction, admin: Person, order: Order): Promise<string> {
  const { kind, subjectId, campaignId, reason } = order;
  const id = newId();
  const { accountId, kept } = await REMOVALS[kind].remove(tx, subjectId);
  await tx.takedown.create({ data: { ...order, id, accountId, kept, createdAt: new Date() } });
  await moveReports(tx, kind, subjectId, "open", "upheld");
  await logAct(tx, admin, `takeDown.${kind}`, subjectId, reason);

  if (kind === "campaign") await withdrawUnseen(tx, campaignId);
  const members = await tx.membership.findMany({ where: { campaignId, ...(kind !== "campaign" && { role: "gm" }) } });
  const told = await tx.account.findMany({
    where: { id: { in: accountId ? [accountId] : members.map((member) => member.accountId) }, ...PEOPLE },
  });
  const toldIds = told.map((account) => account.id);
  await notifyAccounts(tx, campaignId, noticeOf(kind), { type: SUBJECTS[kind].type, id: subjectId }, toldIds);
  return id;
}

/** A post's reports follow it down and back. Those in a campaign stay as they are, each to be judged for itself. */
async function moveReports(tx: Transaction, kind: string, postId: string, from: string, to: string): Promise<void> {
  if (kind === "post") await tx.report.updateMany({ where: { postId, state: from }, data: { state: to } });
}

function noticeOf(kind: TakedownKind): "takenDown" | "campaignTakenDown" {
  return kind === "campaign" ? "campaignTakenDown" : "takenDown";
}

/** A post's link leads to its scene, opened at it. */
function idIn(subject: string): string {
  return (
    /[?&#]at[=-](\w+)/.exec(subject)?.[1] ?? /\/(?:posts|characters|campaigns)\/(\w+)/.exec(subject)?.[1] ?? subject
  );
}
