import type { Account, Reader } from "@/lib/server/db/client";
import type { MailMode } from "@/lib/server/notifications/kinds";

/** How an account's news of each campaign is mailed today. */
export async function mailModes(reader: Reader, account: Account): Promise<(campaignId: string) => MailMode> {
  if (account.state !== "active" || !account.email) return () => "off";
  const settings = await reader.notificationSetting.findMany({ where: { accountId: account.id } });
  return (campaignId) =>
    (settings.find((setting) => setting.campaignId === campaignId)?.mailMode ?? account.mailMode) as MailMode;
}
