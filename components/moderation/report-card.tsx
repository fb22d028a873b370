import type { ReactNode } from "react";
import { settleReportAction } from "@/app/_actions/moderation";
import { GameNotes } from "@/components/posts/game-notes";
import { Radios } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Prose } from "@/components/ui/page";
import { Time } from "@/components/ui/time";
import { personName } from "@/lib/former-member";
import { paths } from "@/lib/paths";
import type { ReportView } from "@/lib/server/moderation/reports";
import type { T } from "@/messages/translate";
import { Reason } from "./reasoned-button";

export function ReportCard({ report, open, t }: { report: ReportView; open: boolean; t: T }): ReactNode {
  const { id, authorName, postId, language } = report;
  const title = t("admin.takedowns.kinds.post", { name: personName(authorName, t) });
  const choices = (["nothing", "post", "campaign"] as const).map((value) => ({
    value,
    label: t(`admin.reports.choices.${value}`),
  }));
  return (
    <article className="card stack gap-3" aria-label={title}>
      <h2 className="text-xl">{title}</h2>
      {report.html && <Prose html={report.html} lang={language} />}
      <GameNotes html={report.notesHtml} lang={language} t={t} />
      <div className="aside secret">
        <span className="eyebrow">
          {t("admin.reports.by", { name: report.reporterName })} · <Time at={report.createdAt} t={t} />
        </span>
        <p className="plain-text">{report.reason}</p>
      </div>
      <p className="flex flex-wrap gap-x-4 gap-y-2">
        {postId && <a href={paths.post(postId)}>{t("admin.reports.inPlace")}</a>}
        <a href={`${paths.admin("accounts")}?${new URLSearchParams({ name: authorName })}`}>
          {t("admin.reports.author")}
        </a>
      </p>
      {open && (
        <Form action={settleReportAction} hidden={{ id }}>
          <Radios name="takeDown" label={t("admin.reports.decision")} choices={choices} defaultValue="nothing" />
          <Reason hint={t("admin.reports.reasonHint")} t={t} />
          <Submit>{t("admin.reports.settle")}</Submit>
        </Form>
      )}
    </article>
  );
}
