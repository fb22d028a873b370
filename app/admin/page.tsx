import type { ReactNode } from "react";
import { type PageProps, shown, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { AdminPage } from "@/components/moderation/admin-page";
import { ReportCard } from "@/components/moderation/report-card";
import { Empty } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import { countDelayedMail } from "@/lib/server/mail/backlog";
import { reportsInput } from "@/lib/server/moderation/inputs";
import { listReports } from "@/lib/server/moderation/reports";
import { parsedQuery } from "./query";

export const generateMetadata = titled((t) => t("admin.reports.title"));

export default async function ReportsPage(props: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const query = await parsedQuery(reportsInput, props);
  const { reports, next } = await shown(listReports(viewer, query));
  const delayedMail = await countDelayedMail(viewer);
  const open = query.state === "open";
  return (
    <AdminPage name="reports" next={next} query={{ state: query.state }} t={t}>
      {delayedMail > 0 && (
        <p role="status" className="aside warning">
          {t("faults.mailDelayed", { count: delayedMail })}
        </p>
      )}
      {!open && <h2>{t("admin.reports.upheld")}</h2>}
      {reports.length === 0 && <Empty>{t(open ? "admin.reports.none" : "admin.reports.noneUpheld")}</Empty>}
      {reports.map((report) => (
        <ReportCard key={report.id} report={report} open={open} t={t} />
      ))}
      <a className="self-start" href={open ? "?state=upheld" : paths.admin()}>
        {t(open ? "admin.reports.upheld" : "admin.reports.open")}
      </a>
    </AdminPage>
  );
}
