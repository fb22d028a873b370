import type { ReactNode } from "react";
import { NextPageLink } from "@/components/ui/next-page-link";
import { Page } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import type { T } from "@/messages/translate";

const PAGES = {
  reports: paths.admin(),
  accounts: paths.admin("accounts"),
  signUps: paths.admin("sign-ups"),
  takedowns: paths.admin("takedowns"),
  log: paths.admin("log"),
};

type Name = keyof typeof PAGES;

interface Props {
  name: Name;
  /** The cursor of a list's next page, and the query that the link to it keeps. */
  next?: string | null;
  query?: Record<string, string>;
  t: T;
  children: ReactNode;
}

export function AdminPage({ name, next, query, t, children }: Props): ReactNode {
  const links = (
    <nav aria-label={t("admin.title")} className="tabs">
      {(Object.keys(PAGES) as Name[]).map((one) => (
        <a key={one} href={PAGES[one]} aria-current={one === name ? "page" : undefined}>
          {t(`admin.${one}.title`)}
        </a>
      ))}
    </nav>
  );
  return (
    <Page title={t("admin.title")} lead={links}>
      {children}
      {next && <NextPageLink query={{ ...query, after: next }}>{t("admin.more")}</NextPageLink>}
    </Page>
  );
}
