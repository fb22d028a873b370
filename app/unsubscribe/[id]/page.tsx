import type { ReactNode } from "react";
import { unsubscribeAction } from "@/app/_actions/mail";
import { type PageProps, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { DeadLink } from "@/components/mail/dead-link";
import { ActionButton } from "@/components/ui/action-button";
import { Page } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import { getSubscription } from "@/lib/server/mail/unsubscribe";

export const generateMetadata = titled((t) => t("mail.unsubscribe.title"));

export default async function UnsubscribePage({ params }: PageProps): Promise<ReactNode> {
  const { t } = await visitor();
  const code = (await params).id;
  const subscription = await getSubscription(code);
  const settings = { href: paths.mailSettings, label: t("mail.news.settings") };
  return (
    <Page title={t("mail.unsubscribe.title")} narrow>
      {subscription ? (
        <>
          <p role="status">
            {t(`mail.unsubscribe.${subscription.subscribed ? "question" : "done"}`, { name: subscription.name })}
          </p>
          {subscription.subscribed && (
            <ActionButton action={unsubscribeAction} hidden={{ code }} className="button primary">
              {t("mail.unsubscribe.button")}
            </ActionButton>
          )}
          <a href={settings.href}>{settings.label}</a>
        </>
      ) : (
        <DeadLink instead={settings} t={t} />
      )}
    </Page>
  );
}
