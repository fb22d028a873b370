import type { ReactNode } from "react";
import { markAllReadAction } from "@/app/_actions/accounts";
import { shown, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { ActionButton } from "@/components/ui/action-button";
import { Empty, Page } from "@/components/ui/page";
import { Time } from "@/components/ui/time";
import { countUnreadNotifications, listNotifications } from "@/lib/server/notifications/inbox";

export const generateMetadata = titled((t) => t("inbox.title"));

export default async function InboxPage(): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const notifications = await shown(listNotifications(viewer));
  return (
    <Page title={t("inbox.title")}>
      {notifications.length === 0 && <Empty>{t("inbox.empty")}</Empty>}
      <ul className="ruled">
        {notifications.map(({ id, kind, subject, path, characterName, sceneTitle, campaignTitle, read, createdAt }) => (
          <li key={id}>
            <p className="badges">
              <a href={path} className={read ? "" : "font-semibold"}>
                {t(`inbox.kinds.${kind}`, { subject: subject.type, name: characterName ?? "" })}
              </a>
              {!read && <span className="badge strong">{t("scenes.new")}</span>}
            </p>
            <p className="hint">
              {[campaignTitle, sceneTitle].map((title) => title && `${title} · `)}
              <Time at={createdAt} t={t} />
            </p>
          </li>
        ))}
      </ul>
      {(await countUnreadNotifications(viewer)) > 0 && (
        <ActionButton action={markAllReadAction}>{t("inbox.markAllRead")}</ActionButton>
      )}
    </Page>
  );
}
