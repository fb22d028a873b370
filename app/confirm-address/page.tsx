import type { ReactNode } from "react";
import { titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { Page } from "@/components/ui/page";
import { paths } from "@/lib/paths";

export const generateMetadata = titled((t) => t("mail.confirm.done"));

export default async function AddressConfirmedPage(): Promise<ReactNode> {
  const { t } = await visitor();
  return (
    <Page title={t("mail.confirm.done")} narrow>
      <p className="actions">
        <a className="button primary" href={paths.home}>
          {t("common.goHome")}
        </a>
        <a className="button" href={paths.mailSettings}>
          {t("mail.news.settings")}
        </a>
      </p>
    </Page>
  );
}
