import type { ReactNode } from "react";
import { type PageProps, shown, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { AdminPage } from "@/components/moderation/admin-page";
import { subjectName } from "@/components/moderation/takedown";
import { Empty } from "@/components/ui/page";
import { Time } from "@/components/ui/time";
import { personName } from "@/lib/former-member";
import { pageInput } from "@/lib/server/moderation/inputs";
import { readLog } from "@/lib/server/moderation/log";
import { parsedQuery } from "../query";

export const generateMetadata = titled((t) => t("admin.log.title"));

export default async function LogPage(props: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { entries, next } = await shown(readLog(viewer, await parsedQuery(pageInput, props)));
  return (
    <AdminPage name="log" next={next} t={t}>
      <p className="hint">{t("admin.log.lead")}</p>
      {entries.length === 0 && <Empty>{t("admin.log.none")}</Empty>}
      <ol className="ruled empty:hidden">
        {entries.map((entry) => (
          <li key={entry.id}>
            <b>{t(`admin.log.acts.${entry.act}`, { name: subjectName(entry, t) })}</b>
            <p className="plain-text">{entry.reason}</p>
            <p className="hint">
              {personName(entry.adminName, t)} · <Time at={entry.createdAt} t={t} />
            </p>
          </li>
        ))}
      </ol>
    </AdminPage>
  );
}
