import { HOUR_MS } from "@/lib/durations";
import { type Account, type Reader, writeSite } from "@/lib/server/db/client";
import { digest, randomText } from "@/lib/server/site/random";
import { readCode } from "@/lib/text";

export const LINK_HOURS = { confirm: 48, reset: 1 };

export type Purpose = keyof typeof LINK_HOURS;

/** The address that a link of this purpose may go to, and be honoured from, today. */
export function addressFor(account: Account, purpose: Purpose): string | null {
  if (account.state !== "active") return null;
  return purpose === "confirm" ? account.pendingEmail : account.email;
}

/** Returns the link's code, which is stored only as a hash. */
export async function createLink(accountId: string, purpose: Purpose, address: string): Promise<string> {
  const code = randomText(40);
  const expiresAt = new Date(Date.now() + LINK_HOURS[purpose] * HOUR_MS);
  await writeSite(async (tx) => {
    await tx.mailLink.deleteMany({ where: { expiresAt: { lte: new Date() } } });
    await tx.mailLink.create({ data: { hash: digest(code), accountId, purpose, address, expiresAt } });
  });
  return code;
}

/** The account of a link that still works. Looking does not use it up. */
export async function findLink(
  reader: Reader,
  code: string,
  purpose: Purpose,
): Promise<{ id: string; name: string; address: string } | null> {
  const link = await reader.mailLink.findFirst({
    where: { hash: digest(readCode(code)), purpose, expiresAt: { gt: new Date() } },
  });
  const account = link && (await reader.account.findUnique({ where: { id: link.accountId } }));
  if (!account || addressFor(account, purpose) !== link.address) return null;
  return { id: account.id, name: account.name, address: link.address };
}
