import { conflict, invalid } from "@/lib/refusal";
import { db, writeSite } from "@/lib/server/db/client";
import { addressFor, findLink } from "@/lib/server/mail/links";
import { queueMail, sendsMail } from "@/lib/server/mail/outbox";
import type { Caller } from "@/lib/server/site/caller";
import { countAttempts, forgetAttempts } from "@/lib/server/site/throttle";
import { foldName } from "@/lib/text";
import { findAccount } from "./accounts";
import { requireUncommon } from "./common-passwords";
import { guessesAt, hashPassword, storePassword } from "./passwords";

/** Answers the same, and is throttled the same, whether or not there is such an account. */
export async function requestReset(nameOrEmail: string, caller: Caller): Promise<void> {
  if (!sendsMail()) conflict("mailOff");
  await countAttempts(["mailFromAddress", caller.address], ["mailToRecipient", "reset", foldName(nameOrEmail)]);
  // The commit takes most of the time, so there is one in either case.
  await writeSite(async (tx) => {
    const account = await findAccount(nameOrEmail, tx);
    const address = account && addressFor(account, "reset");
    if (address) await queueMail(tx, account.id, { kind: "reset", address });
  });
}

export function getReset(code: string): ReturnType<typeof findLink> {
  return findLink(db(), code, "reset");
}

/** Signs the account out everywhere, and returns its name. */
export async function resetPassword(code: string, password: string, caller: Caller): Promise<string> {
  const { name } = (await getReset(code)) ?? invalid("linkExpired");
  await requireUncommon(password, name, "newPassword");
  const passwordHash = await hashPassword(password);
  const account = await writeSite(async (tx) => {
    const found = (await findLink(tx, code, "reset")) ?? invalid("linkExpired");
    await storePassword(tx, found.id, passwordHash, []);
    return found;
  });
  await forgetAttempts(...guessesAt(account.id, caller));
  return account.name;
}
