import { hash, verify } from "@node-rs/argon2";
import { invalid } from "@/lib/refusal";
import { db, writeSite } from "@/lib/server/db/client";
import type { Caller } from "@/lib/server/site/caller";
import { randomText } from "@/lib/server/site/random";
import { type Attempt, countAttempts, forgetAttempts } from "@/lib/server/site/throttle";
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

/** Throttled. An unknown account costs the same time and the same attempts as a known one. */
export async function checkPassword(
  account: { id: string; passwordHash: string | null },
  password: string,
  caller: Caller,
): Promise<boolean> {
  const fromAddress: Attempt = ["passwordFromAddress", account.id, caller.address];
  const fromAnywhere: Attempt = ["password", account.id];
  await countAttempts(["signInAddress", caller.address], fromAddress, fromAnywhere);
  if (account.passwordHash === null) {
    await hashPassword(password);
    return false;
  }
  const right = await verify(account.passwordHash, password.normalize("NFKC"));
  if (right) await forgetAttempts(fromAddress, fromAnywhere);
  return right;
}

export async function changePassword(
  viewer: Viewer,
  input: PasswordInput,
  keptSignInId: string,
  caller: Caller,
): Promise<void> {
  const account = await db().account.findUniqueOrThrow({ where: { id: signedIn(viewer).id } });
  if (!(await checkPassword(account, input.currentPassword, caller))) invalid("wrongPassword", "currentPassword");
  await replacePassword(account.id, input.newPassword, [keptSignInId]);
}

export async function replacePassword(accountId: string, password: string, keptSignInIds: string[]): Promise<void> {
  const passwordHash = await hashPassword(password);
  await writeSite(async (tx) => {
    await tx.account.update({ where: { id: accountId }, data: { passwordHash } });
    await tx.signIn.deleteMany({ where: { accountId, id: { notIn: keptSignInIds } } });
  });
}
