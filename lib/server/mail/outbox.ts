import { MINUTE_MS, SECOND_MS } from "@/lib/durations";
import { db, type Mail, type Transaction, writeSite } from "@/lib/server/db/client";
import { newId } from "@/lib/server/site/random";
import { settings } from "@/lib/server/site/settings";

/** What a mail is about. It holds no text and no link: those are made as it is sent. */
export type Errand =
  | { kind: "instant" | "digest"; notificationIds: string[] }
  | { kind: "confirm" | "reset" | "moved" | "password"; address: string };

// Well over what the timeouts allow one sending, so a claim runs out only when its process has died.
const CLAIM_MS = 10 * MINUTE_MS;
const FIRST_WAIT_MS = 5 * SECOND_MS;
const LONGEST_WAIT_MS = 10 * MINUTE_MS;

export function sendsMail(): boolean {
  return settings().mail !== undefined;
}

/** A mail that is already waiting is not added again. */
export async function queueMail(tx: Transaction, accountId: string, { kind, ...about }: Errand): Promise<void> {
  const mail = { accountId, kind, about: JSON.stringify(about) };
  if (!sendsMail() || (await tx.mail.count({ where: mail })) > 0) return;
  await tx.mail.create({ data: { ...mail, id: newId(), dueAt: new Date(), createdAt: new Date() } });
}

export function errandOf({ kind, about }: Mail): Errand {
  return { kind, ...JSON.parse(about) };
}

/** Takes the mail that has been due longest, so that no other process sends it. */
export async function claimMail(): Promise<Mail | null> {
  const due = { where: { dueAt: { lte: new Date() } }, orderBy: { dueAt: "asc" } } as const;
  if (!(await db().mail.findFirst(due))) return null;
  return writeSite(async (tx) => {
    const mail = await tx.mail.findFirst(due);
    const data = { dueAt: new Date(Date.now() + CLAIM_MS), attempts: { increment: 1 } };
    return mail && tx.mail.update({ where: { id: mail.id }, data });
  });
}

export async function retryLater({ id, attempts }: Mail): Promise<void> {
  const dueAt = new Date(Date.now() + Math.min(FIRST_WAIT_MS * 2 ** (attempts - 1), LONGEST_WAIT_MS));
  await writeSite((tx) => tx.mail.updateMany({ where: { id }, data: { dueAt } }));
}

export async function removeMail({ id }: Mail): Promise<void> {
  await writeSite((tx) => tx.mail.deleteMany({ where: { id } }));
}
