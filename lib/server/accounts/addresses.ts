import { conflict, invalid } from "@/lib/refusal";
import { type Account, db, type Transaction, writeSite } from "@/lib/server/db/client";
import { findLink } from "@/lib/server/mail/links";
import { queueMail, sendsMail } from "@/lib/server/mail/outbox";
import type { Caller } from "@/lib/server/site/caller";
import { countAttempts } from "@/lib/server/site/throttle";
import { holderOf } from "./former-names";
import type { AddressInput } from "./inputs";
import { requirePassword } from "./passwords";
import { signedIn, type Viewer } from "./viewer";

// An address is pending until a link that was sent to it is used. Any number of accounts may have the same one pending,
// so asking for an address never tells whether it is in use.

/** The confirmed address stays in use until the new one is confirmed. An empty one removes both. */
export async function changeAddress(viewer: Viewer, input: AddressInput, caller: Caller): Promise<void> {
  const account = await requirePassword(viewer, input.currentPassword, caller);
  const { email, locale, timeZone } = input;
  if (!email) return writeSite((tx) => replaceAddress(tx, account.id, null));
  const pendingEmail = email === account.email ? null : email;
  if (pendingEmail) await allowConfirmation(pendingEmail, caller);
  await writeSite(async (tx) => {
    // A first address brings the browser's language and zone, unless a zone has been chosen already.
    const first = !account.email && !account.pendingEmail && account.timeZone === "UTC";
    await tx.account.update({ where: { id: account.id }, data: { pendingEmail, ...(first && { locale, timeZone }) } });
    if (pendingEmail) await queueMail(tx, account.id, { kind: "confirm", address: pendingEmail });
  });
}

export async function requestConfirmation(viewer: Viewer, caller: Caller): Promise<void> {
  const { id, pendingEmail } = await db().account.findUniqueOrThrow({ where: { id: signedIn(viewer).id } });
  const address = pendingEmail ?? conflict("nothingToConfirm");
  await allowConfirmation(address, caller);
  await writeSite((tx) => queueMail(tx, id, { kind: "confirm", address }));
}

async function allowConfirmation(address: string, caller: Caller): Promise<void> {
  if (!sendsMail()) conflict("mailOff");
  await countAttempts(["mailFromAddress", caller.address], ["mailToRecipient", "confirm", address]);
}

export function getConfirmation(code: string): ReturnType<typeof findLink> {
  return findLink(db(), code, "confirm");
}

export function confirmAddress(code: string): Promise<void> {
  return writeSite(async (tx) => {
    const { id, address } = (await findLink(tx, code, "confirm")) ?? invalid("linkExpired");
    if (await holderOf(tx, { email: address })) conflict("emailTaken");
    await replaceAddress(tx, id, address);
  });
}

/** The old address is told, in case this is not its owner's doing. */
async function replaceAddress(tx: Transaction, id: string, email: Account["email"]): Promise<void> {
  const { email: old } = await tx.account.findUniqueOrThrow({ where: { id } });
  await tx.account.update({ where: { id }, data: { email, pendingEmail: null } });
  await tx.mailLink.deleteMany({ where: { accountId: id } });
  if (old) await queueMail(tx, id, { kind: "moved", address: old });
}
