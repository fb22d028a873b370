import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { ClientMessages } from "@/app/_web/client-messages";
import { titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { ImportForm } from "@/components/archive/import-form";
import { Page } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import { MAX_ARCHIVE_MEGABYTES } from "@/lib/server/archive/format/files";

export const generateMetadata = titled((t) => t("archive.import.title"));

export default async function ImportPage(): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  if (!viewer) redirect(paths.signIn(paths.importCampaign));
  return (
    <Page title={t("archive.import.title")} lead={<p>{t("archive.import.lead")}</p>}>
      <ClientMessages of={["archive"]}>
        <ImportForm
          megabytes={MAX_ARCHIVE_MEGABYTES}
          tooLarge={t("errors.archiveTooLarge", { limit: MAX_ARCHIVE_MEGABYTES })}
        />
      </ClientMessages>
    </Page>
  );
}
