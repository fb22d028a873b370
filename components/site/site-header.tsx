import type { ReactNode } from "react";
import { paths } from "@/lib/paths";
import type { T } from "@/messages/translate";

interface Props {
  /** Null for a guest. `toReview` is null for someone who is a GM nowhere, and `reports` for all but administrators. */
  account: { unread: number; toReview: number | null; reports: number | null } | null;
  path: string;
  t: T;
}

export function SiteHeader({ account, path, t }: Props): ReactNode {
  const link = (href: string, label: string, count = 0): ReactNode => (
    <a href={href}>
      {label} {count > 0 && <span className="count">{count}</span>}
    </a>
  );
  return (
    <header className="site-header">
      <a href="#content" className="skip-link">
        {t("common.skip")}
      </a>
      <a href={paths.home} className="brand">
        <span>Bitácora</span>
      </a>
      <nav aria-label={t("common.site")}>
        <a href={paths.directory} className={account ? "max-sm:hidden" : undefined}>
          {t("campaigns.directory")}
        </a>
        {account && account.toReview !== null && link(paths.review, t("review.nav"), account.toReview)}
        {account && link(paths.inbox, t("inbox.title"), account.unread)}
        {account && account.reports !== null && link(paths.admin(), t("admin.nav"), account.reports)}
        {account
          ? link(paths.account, t("accounts.title"))
          : link(path.startsWith("/sign-") ? paths.signIn() : paths.signIn(path), t("accounts.signIn"))}
      </nav>
    </header>
  );
}
