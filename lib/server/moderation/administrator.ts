import { conflict, forbidden } from "@/lib/refusal";
import { type Person, signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import type { Reader } from "@/lib/server/db/client";

export function asAdministrator(viewer: Viewer): Person {
  const person = signedIn(viewer);
  return person.admin ? person : forbidden("adminOnly");
}

/** For before an account stops being an administrator who can sign in. Must run under the site's lock. */
export async function requireAnotherAdministrator(tx: Reader, leaving: { id: string; admin: boolean }): Promise<void> {
  if (!leaving.admin) return;
  const others = await tx.account.count({ where: { admin: true, state: "active", id: { not: leaving.id } } });
  if (others === 0) conflict("lastAdministrator");
}
