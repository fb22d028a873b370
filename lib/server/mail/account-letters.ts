import { paths } from "@/lib/paths";
import { holderOf } from "@/lib/server/accounts/former-names";
import { type Account, db } from "@/lib/server/db/client";
import { publicUrl } from "@/lib/server/site/settings";
import { translatorFor } from "@/messages";
import { type Letter, localeOf } from "./letter";
import { addressFor, createLink, LINK_HOURS, type Purpose } from "./links";

/** Tells of a change, in case it was not its owner's doing. */
type Notice = "moved" | "password";

/** Null when the account no longer has, or wants, that address. */
export async function accountLetter(account: Account, kind: Purpose | Notice, to: string): Promise<Letter | null> {
  if (kind === "moved") return account.state === "active" ? word(account, "moved", to, paths.signIn()) : null;
  if (kind === "password") return account.state === "active" ? word(account, kind, to, paths.forgotPassword) : null;
  if (addressFor(account, kind) !== to) return null;
  // Only whoever reads the address's mail learns that it has an account.
  const holderId = kind === "confirm" && (await holderOf(db(), { email: to }));
  if (holderId) {
    const holder = await db().account.findFirst({ where: { id: holderId, state: "active" } });
    return holder && word(holder, "taken", to, paths.forgotPassword);
  }
  const code = await createLink(account.id, kind, to);
  return word(account, kind, to, kind === "confirm" ? paths.confirmAddress(code) : paths.resetPassword(code));
}

function word(account: Account, kind: Purpose | Notice | "taken", to: string, path: string): Letter {
  const t = translatorFor(localeOf(account));
  const hours = LINK_HOURS[kind === "reset" ? "reset" : "confirm"];
  const values = { name: account.name, site: new URL(publicUrl("")).host, hours };
  return {
    to,
    subject: t(`mail.letters.${kind}.subject`),
    paragraphs: [
      { text: t(`mail.letters.${kind}.body`, values) },
      { text: t(`mail.letters.${kind}.link`), url: publicUrl(path) },
      { text: t(`mail.letters.${kind}.otherwise`, values), style: "footer" },
    ],
  };
}
