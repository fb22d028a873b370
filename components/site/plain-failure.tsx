import type { ReactNode } from "react";
import type { Locale } from "@/lib/locales";
import { paths } from "@/lib/paths";
import type { T } from "@/messages/translate";

/** What a browser without JavaScript gets, with no stylesheet or header, for a page that has failed. */
export function PlainFailure({ locale, path, t }: { locale: Locale; path: string; t: T }): ReactNode {
  return (
    <main lang={locale}>
      <h1>{t("faults.pageFailedTitle")}</h1>
      <p>{t("faults.pageFailed")}</p>
      <p>{t("faults.stillFailing")}</p>
      <p>
        <a href={path}>{t("faults.reload")}</a> · <a href={paths.home}>{t("common.goHome")}</a>
      </p>
    </main>
  );
}
