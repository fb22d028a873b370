import { invalid, Refusal } from "@/lib/refusal";
import { db, writeSite } from "@/lib/server/db/client";
import { untilAnyWrite } from "@/lib/server/db/remember";
import { loadReasons } from "@/lib/server/moderation/log";
import type { Caller } from "@/lib/server/site/caller";
import { newId } from "@/lib/server/site/random";
import { foldName } from "@/lib/text";
import { findAccount } from "./accounts";
import type { SignInInput } from "./inputs";
import { checkPassword } from "./passwords";
import { PERSON_FIELDS, type Viewer } from "./viewer";

export const SIGN_IN_SECONDS = 90 * 24 * 60 * 60;

/** Returns the id of a new sign-in, which is all that the browser's cookie holds. */
export async function startSignIn(input: SignInInput, caller: Caller): Promise<string> {
  const found = await findAccount(input.name);
  // A deleted or imported account has no password.
  const account = found?.passwordHash ? found : { id: foldName(input.name), passwordHash: null };
  if (!(await checkPassword(account, input.password, caller))) invalid("wrongSignIn", "password");

  const id = newId();
  await writeSite(async (tx) => {
    // The password may have been changed while the old one was being checked.
    const current = await tx.account.findUnique({ where: { id: account.id } });
    if (current?.passwordHash !== account.passwordHash) invalid("wrongSignIn", "password");
    if (current.state !== "active") {
      const reasonFor = await loadReasons("suspend", [account.id]);
      throw new Refusal("forbidden", "accountSuspended", { reason: reasonFor(account.id) });
    }
    await tx.signIn.deleteMany({ where: { accountId: account.id, expiresAt: { lte: new Date() } } });
    await tx.signIn.create({
      data: { id, accountId: account.id, expiresAt: new Date(Date.now() + SIGN_IN_SECONDS * 1000) },
    });
  });
  return id;
}

export async function viewerOfSignIn(id: string): Promise<Viewer> {
  const signIn = await untilAnyWrite(["sign-in", id], () =>
    db().signIn.findUnique({ where: { id }, select: { expiresAt: true, account: { select: PERSON_FIELDS } } }),
  );
  return signIn && signIn.expiresAt > new Date() ? signIn.account : null;
}

export async function endSignIn(id: string): Promise<void> {
  await writeSite((tx) => tx.signIn.deleteMany({ where: { id } }));
}
