import { z } from "zod";
import { type Locale, LOCALES } from "@/lib/locales";
import { timeZone } from "@/lib/server/accounts/inputs";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { db, writeSite } from "@/lib/server/db/client";
import { MAIL_MODES, type MailMode } from "@/lib/server/notifications/kinds";
import { localeOf } from "./letter";
import { sendsMail } from "./outbox";

export const mailPreferencesInput = z
  .object({ mailMode: z.enum(MAIL_MODES), locale: z.enum(LOCALES), timeZone })
  .partial();

export interface MailPreferences {
  /** Whether this site sends any. */
  available: boolean;
  email: string | null;
  pendingEmail: string | null;
  mailMode: MailMode;
  locale: Locale;
  timeZone: string;
}

export async function getMailPreferences(viewer: Viewer): Promise<MailPreferences> {
  const account = await db().account.findUniqueOrThrow({ where: { id: signedIn(viewer).id } });
  return {
    available: sendsMail(),
    email: account.email,
    pendingEmail: account.pendingEmail,
    mailMode: account.mailMode as MailMode,
    locale: localeOf(account),
    timeZone: account.timeZone,
  };
}

export async function setMailPreferences(viewer: Viewer, data: z.output<typeof mailPreferencesInput>): Promise<void> {
  const where = { id: signedIn(viewer).id };
  await writeSite((tx) => tx.account.update({ where, data }));
}
