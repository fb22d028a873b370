import { afterAll, afterEach, vi } from "vitest";
import { writeSite } from "@/lib/server/db/client";
import { gatherMail } from "@/lib/server/mail/gather";
import { sendMail } from "@/lib/server/mail/send";
import { readSettings, settings } from "@/lib/server/site/settings";
import "./cast";
import { MailServer } from "./smtp";

// Importing this file gives the cast's site a mail server.
export const smtp = await new MailServer().start();
const { url, mail } = readSettings({ SMTP_URL: smtp.url, BITACORA_URL: "https://rol.example.org" });
Object.assign(settings(), { url, mail });
afterAll(() => smtp.stop());
afterEach(() => vi.useRealTimers());

/** Runs the mail's chores once, and returns what arrived. */
export async function deliver() {
  await gatherMail();
  await sendMail();
  return smtp.take();
}

export const setAccount = ({ id }, data) => writeSite((tx) => tx.account.update({ where: { id }, data }));

export const setClock = (now) => vi.useFakeTimers({ toFake: ["Date"] }).setSystemTime(new Date(now));

export const wait = (seconds: number) => setClock(Date.now() + seconds * 1000);
