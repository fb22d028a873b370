import type { ReactNode } from "react";
import { paths } from "@/lib/paths";
import type { T } from "@/messages/translate";

/** What a browser without JavaScript gets, with no stylesheet or header, for a page that is not found. */
export function PlainNotFound({ guest, path, t }: { guest: boolean; path: string; t: T }): ReactNode {
  return (
    <main>
      <h1>{t("common.notFound")}</h1>
      <p>{t(guest ? "common.notFoundGuestHelp" : "common.notFoundHelp")}</p>
      <p>{guest && <a href={paths.signIn(path)}>{t("accounts.signIn")}</a>}</p>
      <a href={paths.home}>{t("common.goHome")}</a>
    </main>
  );
}
