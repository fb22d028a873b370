import type { ReactNode } from "react";
import { reportPostAction } from "@/app/_actions/moderation";
import { type PageProps, shown, signedInVisitor, titled } from "@/app/_web/page";
import { Select, TextArea } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { paths } from "@/lib/paths";
import { listReadableRevisions } from "@/lib/server/posts/history";
import { getPost } from "@/lib/server/posts/queries";
import { AboutPost } from "../post-page";

export const generateMetadata = titled((t) => t("admin.report.title"));

export default async function ReportPage({ params }: PageProps): Promise<ReactNode> {
  const { viewer, t } = await signedInVisitor();
  const { id } = await params;
  const page = await shown(getPost(viewer, id));
  // The form names the text that was read, so that an edit made meanwhile does not take its place.
  const versions = (await listReadableRevisions(viewer, id)).reverse().map((number, index) => ({
    value: String(number),
    label: index === 0 ? t("admin.report.current") : t("posts.revisionNumber", { number }),
  }));
  return (
    <AboutPost page={page} title={t("admin.report.title")}>
      {page.post.status === "deleted" ? (
        <p>{t("admin.report.gone")}</p>
      ) : (
        <Form action={reportPostAction} hidden={{ id }} clears>
          <p>{t("admin.report.lead")}</p>
          {versions.length > 1 ? (
            <Select
              name="revision"
              label={t("admin.report.version")}
              hint={t("admin.report.versionHint")}
              choices={versions}
            />
          ) : (
            <input type="hidden" name="revision" value={versions[0]?.value} />
          )}
          <TextArea name="reason" label={t("admin.report.reason")} required />
          <Submit>{t("admin.report.send")}</Submit>
        </Form>
      )}
      {viewer.admin && !page.post.takenDown && (
        <a className="self-start" href={`${paths.admin("takedowns")}?subject=${paths.post(id)}`}>
          {t("admin.report.takeDown")}
        </a>
      )}
    </AboutPost>
  );
}
