import type { ReactNode } from "react";
import { confirmAddressAction } from "@/app/_actions/mail";
import { type PageProps, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { DeadLink } from "@/components/mail/dead-link";
import { ActionButton } from "@/components/ui/action-button";
import { Page } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import { getConfirmation } from "@/lib/server/accounts/addresses";

export const generateMetadata = titled((t) => t("mail.confirm.title"));

// It takes a button, because mail scanners open every link.
export default async function ConfirmAddressPage({ params }: PageProps): Promise<ReactNode> {
  const { t } = await visitor();
  const code = (await params).id;
  const link = await getConfirmation(code);
  return (
    <Page title={t("mail.confirm.title")} narrow>
      {link ? (
        <>
          <p className="wrap-anywhere">{t("mail.confirm.question", { name: link.name, address: link.address })}</p>
          <ActionButton action={confirmAddressAction} hidden={{ code }} className="button primary">
            {t("mail.confirm.button")}
          </ActionButton>
        </>
      ) : (
        <DeadLink instead={{ href: paths.mailSettings, label: t("inbox.settings") }} t={t} />
      )}
    </Page>
  );
}
