// What a backup holds that must not act a second time.
import type { Reader, Transaction } from "@/lib/server/db/client";
import { startLedger } from "@/lib/server/ledger/append";
import { signedHead } from "@/lib/server/ledger/head";
import { wholeCampaigns } from "./ledgers";

export async function renew(tx: Transaction): Promise<void> {
  // Under the old keys, a request made after the backup could be sent again by someone who already knows its dice.
  for (const campaign of await wholeCampaigns(tx)) {
    // Only a ledger that is restored despite its faults can lack a head.
    await startLedger(tx, campaign, await signedHead(tx, campaign).catch(() => null));
  }
  // Any of these may since have been ended, used or sent.
  await tx.signIn.deleteMany();
  await tx.mailLink.deleteMany();
  await tx.mail.deleteMany();
  await tx.notification.updateMany({ where: { mailed: false }, data: { mailed: true } });
  await tx.progress.deleteMany();
}

/** What the site being replaced still honoured or had ended. It may be of another release, so little is asked of it. */
export interface Grants {
  accountIds: Set<string>;
  tokenIds: Set<string>;
  feedKeys: Set<string>;
  endedInviteIds: Set<string>;
}

export async function readGrants(reader: Reader): Promise<Grants> {
  const select = { id: true };
  const ended = { where: { ended: true }, select };
  const ids = (rows: { id: string }[]): Set<string> => new Set(rows.map(({ id }) => id));
  return {
    accountIds: ids(await reader.account.findMany({ select })),
    tokenIds: ids(await reader.apiToken.findMany({ select })),
    feedKeys: new Set((await reader.feedKey.findMany({ select: { key: true } })).map(({ key }) => key)),
    endedInviteIds: ids([...(await reader.invite.findMany(ended)), ...(await reader.siteInvite.findMany(ended))]),
  };
}

/** Revokes again what was revoked after the backup. Returns false if that was another site, which cannot say. */
export async function revokeAgain(tx: Transaction, later: Grants): Promise<boolean> {
  if (!(await tx.account.findMany({ select: { id: true } })).some(({ id }) => later.accountIds.has(id))) return false;
  for (const { id, accountId } of await tx.apiToken.findMany()) {
    if (later.accountIds.has(accountId) && !later.tokenIds.has(id)) await tx.apiToken.delete({ where: { id } });
  }
  for (const { key, accountId } of await tx.feedKey.findMany()) {
    if (later.accountIds.has(accountId) && !later.feedKeys.has(key)) await tx.feedKey.delete({ where: { key } });
  }
  for (const id of later.endedInviteIds) {
    const ending = { where: { id }, data: { ended: true } };
    await tx.invite.updateMany(ending);
    await tx.siteInvite.updateMany(ending);
  }
  return true;
}
