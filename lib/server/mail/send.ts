import { DAY_MS } from "@/lib/durations";
import { db, type Mail } from "@/lib/server/db/client";
import type { Chore } from "@/lib/server/site/chores";
import { factsOf } from "@/lib/server/site/error-facts";
import { log } from "@/lib/server/site/log";
import { type MailServer, settings } from "@/lib/server/site/settings";
import { accountLetter } from "./account-letters";
import { gatherMail } from "./gather";
import { localeOf } from "./letter";
import { newsLetter } from "./news-letter";
import { claimMail, errandOf, removeMail, retryLater, sendsMail } from "./outbox";
import { adviceOn, rejectionOf, transmit } from "./smtp";

// A shutdown waits for the round under way.
const ROUND_MS = 5000;
// A server that is set up wrongly also refuses for good, so its operator gets time to mend it.
const REFUSED_FOR_MS = 3 * DAY_MS;

export const mailChores: Chore[] = [
  { everySeconds: 5, run: async () => (sendsMail() ? gatherMail() : undefined) },
  { everySeconds: 1, run: sendMail },
];

/** Sends what is due. A mail leaves the outbox only once the server has taken it. */
export async function sendMail(): Promise<void> {
  const server = settings().mail;
  const end = Date.now() + ROUND_MS;
  while (server && Date.now() < end) {
    const mail = await claimMail();
    if (!mail) return;
    try {
      await send(server, mail);
      await removeMail(mail);
    } catch (error) {
      const rejection = rejectionOf(error);
      const hopeless = rejection !== null && rejection >= 500 && Date.now() - Number(mail.createdAt) > REFUSED_FOR_MS;
      await (hopeless ? removeMail(mail) : retryLater(mail));
      log.error(
        { advice: adviceOn(error), attempt: mail.attempts, error: factsOf(error) },
        `A mail was not sent, and ${hopeless ? "is given up" : "will be tried again"}`,
      );
      if (rejection === null) return;
    }
  }
}

async function send(server: MailServer, mail: Mail): Promise<void> {
  const account = await db().account.findUnique({ where: { id: mail.accountId } });
  if (!account) return;
  const errand = errandOf(mail);
  const letter = await ("address" in errand
    ? accountLetter(account, errand.kind, errand.address)
    : newsLetter(account, errand.kind, errand.notificationIds));
  if (letter) await transmit(server, mail.id, letter, localeOf(account));
}
