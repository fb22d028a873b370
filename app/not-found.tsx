import type { ReactNode } from "react";
import { Page } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import { visitor } from "./_web/visitor";

export default async function NotFound(): Promise<ReactNode> {
  const { viewer, path, t } = await visitor();
  return (
    <Page title={t("common.notFound")} narrow>
      <p>{t(viewer ? "common.notFoundHelp" : "common.notFoundGuestHelp")}</p>
      <p className="actions">
        {!viewer && (
          <a className="button primary" href={paths.signIn(path)}>
            {t("accounts.signIn")}
          </a>
        )}
        <a className="button" href={paths.home}>
          {t("common.goHome")}
        </a>
      </p>
    </Page>
  );
}
