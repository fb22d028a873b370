import { hash, verify } from "@node-rs/argon2";
import { invalid } from "@/lib/refusal";
import { type Account, db, type Transaction, writeSite } from "@/lib/server/db/client";
import { queueMail } from "@/lib/server/mail/outbox";
import type { Caller } from "@/lib/server/site/caller";
import { randomText } from "@/lib/server/site/random";
import { type Attempt, countAttempts, forgetAttempts } from "@/lib/server/site/throttle";
import { requireUncommon } from "./common-passwords";
import type { PasswordInput } from "./inputs";
import { signedIn, type Viewer } from "./viewer";

// Argon2id is the library's default; the costs are OWASP's minimum.
const COSTS = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

// Normalised, because keyboards differ in how they compose an accent.
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize("NFKC"), COSTS);
}

export function generatePassword(): string {
  return Array.from({ length: 4 }, () => randomText(5)).join("-");
}

export function guessesAt(accountId: string, caller: Caller): Attempt[] {
  return [
    ["passwordFromAddress", accountId, caller.address],
    ["password", accountId],
  ];
}

/** Throttled. An unknown account costs the same time and the same attempts as a known one. */
export async function checkPassword(
  account: { id: string; passwordHash: string | null },
  password: string,
  caller: Caller,
): Promise<boolean> {
  const guesses = guessesAt(account.id, caller);
  await countAttempts(["signInAddress", caller.address], ...guesses);
  // A space comes along unseen with a paste, but may also be part of the password.
  for (const spelling of new Set([password, password.trim()])) {
    if (account.passwordHash === null) await hashPassword(spelling);
    else if (await verify(account.passwordHash, spelling.normalize("NFKC"))) {
      await forgetAttempts(...guesses);
      return true;
    }
  }
  return false;
}

/** For a change that a browser left signed in must not be enough for. */
export async function requirePassword(viewer: Viewer, password: string, caller: Caller): Promise<Account> {
  const account = await db().account.findUniqueOrThrow({ where: { id: signedIn(viewer).id } });
  return (await checkPassword(account, password, caller)) ? account : invalid("wrongPassword", "currentPassword");
}

export async function changePassword(
  viewer: Viewer,
  input: PasswordInput,
  keptSignInId: string,
  caller: Caller,
): Promise<void> {
  const account = await requirePassword(viewer, input.currentPassword, caller);
  await requireUncommon(input.newPassword, account.name, "newPassword");
  await replacePassword(account.id, input.newPassword, [keptSignInId]);
}

export async function replacePassword(accountId: string, password: string, keptSignInIds: string[]): Promise<void> {
  const passwordHash = await hashPassword(password);
  await writeSite((tx) => storePassword(tx, accountId, passwordHash, keptSignInIds));
}

/** Ends whatever the old password could have started: sign-ins, mailed links and a change of address. Tells the owner. */
export async function storePassword(
  tx: Transaction,
  accountId: string,
  passwordHash: string,
  keptSignInIds: string[],
): Promise<void> {
  const { email } = await tx.account.findUniqueOrThrow({ where: { id: accountId } });
  await tx.account.update({ where: { id: accountId }, data: { passwordHash, ...(email && { pendingEmail: null }) } });
  await tx.signIn.deleteMany({ where: { accountId, id: { notIn: keptSignInIds } } });
  await tx.mailLink.deleteMany({ where: { accountId, purpose: "reset" } });
  if (email) await queueMail(tx, accountId, { kind: "password", address: email });
}
