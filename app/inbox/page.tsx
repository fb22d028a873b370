import type { ReactNode } from "react";
import { markAllReadAction } from "@/app/_actions/inbox";
import { type PageProps, queryOf, shown, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { ActionButton } from "@/components/ui/action-button";
import { NextPageLink } from "@/components/ui/next-page-link";
import { Empty, Page } from "@/components/ui/page";
import { Time } from "@/components/ui/time";
import { paths } from "@/lib/paths";
import { getInbox, inboxQuery } from "@/lib/server/notifications/inbox";
import { soundQuery } from "@/lib/sound-query";
import { byline, headline } from "@/messages/headline";

export const generateMetadata = titled((t) => t("inbox.title"));

export default async function InboxPage(props: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const query = inboxQuery.parse(soundQuery(inboxQuery, await queryOf(props)));
  const { notifications, next, unread } = await shown(getInbox(viewer, query));
  return (
    <Page
      title={t("inbox.title")}
      lead={
        <div className="tools">
          {(unread > 0 || query.only) && (
            <a href={query.only ? paths.inbox : `${paths.inbox}?only=unread`}>
              {t(query.only ? "inbox.showAll" : "inbox.showUnread")}
            </a>
          )}
          {unread > 0 && (
            <ActionButton action={markAllReadAction} className="link">
              {t("inbox.markAllRead")}
            </ActionButton>
          )}
          <a href={paths.mailSettings}>{t("inbox.settings")}</a>
        </div>
      }
    >
      {notifications.length === 0 && <Empty>{t(query.only ? "inbox.allRead" : "inbox.empty")}</Empty>}
      <ul className="ruled">
        {notifications.map((notification) => (
          <li key={notification.id} className="relative">
            <p className="badges">
              {/* The link covers its whole row, for a thumb. */}
              <a
                href={paths.notification(notification.id)}
                className={`after:absolute after:inset-0 ${notification.read ? "" : "font-semibold"}`}
              >
                {headline(notification, t)}
              </a>
              {!notification.read && <span className="badge strong">{t("scenes.new")}</span>}
            </p>
            <p className="hint">
              {byline(notification, t)}
              <Time at={notification.createdAt} t={t} />
            </p>
          </li>
        ))}
      </ul>
      {next && <NextPageLink query={{ ...query, after: next }}>{t("common.older")}</NextPageLink>}
    </Page>
  );
}
