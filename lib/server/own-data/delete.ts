import { z } from "zod";
import { FORMER_MEMBER } from "@/lib/former-member";
import { conflict, invalid } from "@/lib/refusal";
import { holdFormerName } from "@/lib/server/accounts/former-names";
import { password } from "@/lib/server/accounts/inputs";
import { checkPassword } from "@/lib/server/accounts/passwords";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { IMPORTING } from "@/lib/server/archive/discard";
import { db, type Prisma, type Reader, type Transaction, writeSite } from "@/lib/server/db/client";
import { requireAnotherAdministrator } from "@/lib/server/moderation/administrator";
import type { Caller } from "@/lib/server/site/caller";
import { campaignsTouchedBy } from "./campaigns";
import { eraseFromLedger } from "./erase-ledger";
import { eraseReportsBy, eraseUnshownImages, eraseWriting } from "./erase-writing";
import { lockTouched } from "./lock-touched";

export const deletionInput = z.object({
  password,
  posts: z.enum(["keep", "erase"]),
  archive: z.boolean().default(false).describe("Accepts that campaigns with no other GM are archived"),
});

/** The tables whose rows go with the account that their `accountId` names. A test holds this to the schema. */
export const PERSONAL_TABLES = [
  "absence",
  "apiToken",
  "application",
  "bookmark",
  "draft",
  "feedKey",
  "follow",
  "mail",
  "mailLink",
  "membership",
  "notification",
  "notificationSetting",
  "readMark",
  "reminder",
  "signIn",
  "takedown",
] as const satisfies Uncapitalize<Prisma.ModelName>[];

interface PersonalTable {
  deleteMany(query: { where: { accountId: string } }): Promise<unknown>;
}

/** The campaigns that would be left with no GM, and are not archived yet. */
export function listSolelyRun(viewer: Viewer, reader: Reader = db()): Promise<{ id: string; title: string }[]> {
  const accountId = signedIn(viewer).id;
  return reader.campaign.findMany({
    where: {
      state: { notIn: ["archived", IMPORTING] },
      memberships: { some: { accountId, role: "gm" }, none: { accountId: { not: accountId }, role: "gm" } },
    },
    select: { id: true, title: true },
    orderBy: { createdAt: "asc" },
  });
}

/**
 * All of it or none. The account's row stays, emptied, for the posts and rolls that point at it. A suspension outlasts
 * it: the names and the address stay taken, and what has been reported stays for the administrators.
 */
export async function deleteAccount(
  viewer: Viewer,
  input: z.output<typeof deletionInput>,
  caller: Caller,
): Promise<void> {
  const where = { id: signedIn(viewer).id };
  const account = await db().account.findUniqueOrThrow({ where });
  if (!(await checkPassword(account, input.password, caller))) invalid("wrongPassword", "password");

  const touched = await campaignsTouchedBy(db(), account.id);
  await writeSite(async (tx) => {
    const current = await tx.account.findUniqueOrThrow({ where });
    // Two deletions at once: the second would let go of what the first one holds.
    if (current.state === "deleted") return;
    const suspended = current.state === "suspended";
    await requireAnotherAdministrator(tx, current);
    const campaignIds = await lockTouched(tx, account.id, touched);
    const orphans = (await listSolelyRun(viewer, tx)).map(({ id }) => id);
    if (orphans.length > 0 && !input.archive) conflict("soleGm", "archive", { count: orphans.length });
    await tx.campaign.updateMany({ where: { id: { in: orphans } }, data: { state: "archived" } });

    const erasing = input.posts === "erase";
    await (erasing ? eraseWriting(tx, account.id, suspended) : eraseUnshownImages(tx, account.id));
    for (const campaignId of campaignIds) await eraseFromLedger(tx, campaignId, account.id, erasing);
    await erasePersonalRows(tx, account.id);
    if (suspended) await holdFormerName(tx, current, current.email);
    else await tx.formerName.deleteMany({ where: { accountId: account.id } });
  });
}

async function erasePersonalRows(tx: Transaction, accountId: string): Promise<void> {
  for (const name of PERSONAL_TABLES) await (tx[name] as unknown as PersonalTable).deleteMany({ where: { accountId } });
  await tx.invite.deleteMany({ where: { inviterId: accountId } });
  await eraseReportsBy(tx, accountId);
  await tx.account.update({
    where: { id: accountId },
    data: {
      state: "deleted",
      name: FORMER_MEMBER,
      // No name has an "@", so this one matches none.
      nameKey: `@${accountId}`,
      email: null,
      pendingEmail: null,
      passwordHash: "",
      admin: false,
      locale: "es",
      timeZone: "UTC",
      mailMode: "off",
      createdAt: new Date(0),
    },
  });
}
