import { paths } from "@/lib/paths";
import { forbidden } from "@/lib/refusal";
import { db, type Reader, type Transaction } from "@/lib/server/db/client";
import { getInvitation } from "@/lib/server/invites/invites";
import { readCode } from "@/lib/text";
import type { SignUpMode } from "./inputs";

export async function signUpMode(reader: Reader = db()): Promise<SignUpMode> {
  return ((await reader.site.findUnique({ where: { id: 1 } }))?.signUps ?? "open") as SignUpMode;
}

/** The code that a visitor to the sign-up page holds: the site's, or that of the campaign they are on their way to. */
export function invitationIn({ invitation, next }: Record<string, string | undefined>): string {
  const prefix = paths.invite("");
  const code = invitation || (next?.startsWith(prefix) ? next.slice(prefix.length) : "");
  return readCode(code).slice(0, 64);
}

/** Why the holder of this code, which may be empty, cannot sign up, or null when they can. */
export async function obstacleToSignUp(
  code: string,
  reader: Reader = db(),
): Promise<"signUpsClosed" | "invitationNeeded" | null> {
  const mode = await signUpMode(reader);
  if (mode !== "invitation") return mode === "closed" ? "signUpsClosed" : null;
  const invited =
    (await reader.siteInvite.count({ where: { code: readCode(code), ...unused() } })) > 0 ||
    (await getInvitation(code));
  return invited ? null : "invitationNeeded";
}

/** Runs in the transaction that makes the account, so that a site's invitation lets exactly one person in. */
export async function admit(tx: Transaction, code: string): Promise<void> {
  const obstacle = await obstacleToSignUp(code, tx);
  if (obstacle) forbidden(obstacle);
  await tx.siteInvite.updateMany({ where: { code: readCode(code) }, data: { ended: true } });
}

export function unused(): { ended: false; expiresAt: { gt: Date } } {
  return { ended: false, expiresAt: { gt: new Date() } };
}
