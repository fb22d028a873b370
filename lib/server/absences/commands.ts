import { z } from "zod";
import { forbidden, invalid } from "@/lib/refusal";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { gmIdsOf } from "@/lib/server/campaigns/members";
import { openCampaign } from "@/lib/server/campaigns/table";
import { db, lockCampaign, type Transaction, writeCampaign } from "@/lib/server/db/client";
import { paragraphs } from "@/lib/server/input";
import { notifyAccounts } from "@/lib/server/notifications/notify";
import type { Chore } from "@/lib/server/site/chores";
import { endOfDay, isUnderWay } from "./period";

// The end of its last day would fall in a year of five digits, which the database puts out of order.
const BEYOND_RECKONING = "9999";

export const absenceInput = z.object({
  orders: paragraphs(4000).default("").describe("How the GMs should play your characters. Only they can read it"),
  until: z.iso
    .date("notADay")
    .refine((day) => day < BEYOND_RECKONING, "notADay")
    .nullable()
    .default(null)
    .describe("The last day away, in UTC"),
});

type Key = { campaignId: string; accountId: string };

/** Declaring it again changes its orders and its end. */
export async function declareAbsence(
  viewer: Viewer,
  campaignId: string,
  input: z.output<typeof absenceInput>,
): Promise<void> {
  const key = await ownKey(viewer, campaignId);
  const until = input.until === null ? null : endOfDay(input.until);
  if (!isUnderWay({ ended: false, until })) invalid("dayHasPassed", "until");
  await writeCampaign(campaignId, async (tx) => {
    const where = { campaignId_accountId: key };
    const earlier = await tx.absence.findUnique({ where });
    const terms = { orders: input.orders, until };
    if (isUnderWay(earlier)) return void (await tx.absence.update({ where, data: terms }));
    const fresh = { ...terms, ended: false, createdAt: new Date() };
    await tx.absence.upsert({ where, create: { ...key, ...fresh }, update: fresh });
    await tellGms(tx, key, "absent");
  });
}

export async function endAbsence(viewer: Viewer, campaignId: string): Promise<void> {
  await end(await ownKey(viewer, campaignId));
}

export const endLapsedAbsences: Chore = {
  everySeconds: 600,
  async run() {
    const lapsed = { until: { lte: new Date() } };
    const select = { campaignId: true, accountId: true };
    for (const key of await db().absence.findMany({ where: { ...lapsed, ended: false }, select }))
      await end(key, lapsed);
  },
};

async function ownKey(viewer: Viewer, campaignId: string): Promise<Key> {
  const person = signedIn(viewer);
  const { seat } = await openCampaign(person, campaignId);
  return seat.role === "player" ? { campaignId, accountId: person.id } : forbidden("absenceIsForPlayers");
}

function end(key: Key, provided: { until?: { lte: Date } } = {}): Promise<void> {
  return lockCampaign(key.campaignId, async (tx) => {
    const absence = await tx.absence.findFirst({ where: { ...key, ...provided, ended: false } });
    if (!absence) return;
    const until = isUnderWay(absence) ? new Date() : absence.until;
    await tx.absence.updateMany({ where: key, data: { ended: true, until } });
    await tellGms(tx, key, "back");
  });
}

async function tellGms(tx: Transaction, { campaignId, accountId }: Key, kind: "absent" | "back"): Promise<void> {
  const character = await tx.character.findFirst({
    where: { campaignId, ownerId: accountId, owner: { memberships: { some: { campaignId, role: "player" } } } },
    orderBy: { createdAt: "asc" },
  });
  if (!character) return;
  const gmIds = await gmIdsOf(tx, campaignId);
  await notifyAccounts(tx, campaignId, kind, { type: "character", id: character.id }, gmIds);
}
