import { createHmac } from "node:crypto";
import { invalid } from "@/lib/refusal";
import { type Account, db, writeSite } from "@/lib/server/db/client";
import { digest } from "@/lib/server/site/random";
import { secrets } from "@/lib/server/site/secrets";

/** Good for nothing but stopping mail, and for as long as the account keeps its address. */
export function unsubscribeCode({ id, email }: Account): string {
  return `${id}-${createHmac("sha256", secrets().signIn).update(`unsubscribe ${id} ${email}`).digest("hex").slice(0, 32)}`;
}

async function accountOf(code: string): Promise<Account | null> {
  const id = /^\w+/.exec(code)?.[0];
  const account = id ? await db().account.findUnique({ where: { id } }) : null;
  return account && digest(unsubscribeCode(account)) === digest(code) ? account : null;
}

export async function getSubscription(code: string): Promise<{ name: string; subscribed: boolean } | null> {
  const account = await accountOf(code);
  if (!account) return null;
  const where = { accountId: account.id, mailMode: { in: ["instant", "digest"] } };
  const subscribed = account.mailMode !== "off" || (await db().notificationSetting.count({ where })) > 0;
  return { name: account.name, subscribed };
}

/** Stops all news by mail, whatever was chosen for each campaign. */
export async function unsubscribe(code: string): Promise<void> {
  const { id } = (await accountOf(code)) ?? invalid("linkExpired");
  await writeSite(async (tx) => {
    await tx.account.update({ where: { id }, data: { mailMode: "off" } });
    await tx.notificationSetting.updateMany({
      where: { accountId: id, mailMode: { not: "off" } },
      data: { mailMode: null },
    });
  });
}
