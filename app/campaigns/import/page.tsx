import type { ReactNode } from "react";
import { ClientMessages } from "@/app/_web/client-messages";
import { signedInVisitor, titled } from "@/app/_web/page";
import { ImportForm } from "@/components/archive/import-form";
import { Page } from "@/components/ui/page";
import { MAX_ARCHIVE_MEGABYTES } from "@/lib/server/archive/format/files";

export const generateMetadata = titled((t) => t("archive.import.title"));

export default async function ImportPage(): Promise<ReactNode> {
  const { t } = await signedInVisitor();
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
