import type { ReactNode } from "react";
import { ClientMessages } from "@/app/_web/client-messages";
import { type PageProps, queryOf, shown, titled } from "@/app/_web/page";
import { currentSuspension } from "@/app/_web/suspension-cookie";
import { visitor } from "@/app/_web/visitor";
import { DownloadLink } from "@/components/downloads/download-link";
import { DeleteAccount } from "@/components/moderation/delete-account";
import { Takedown } from "@/components/moderation/takedown";
import { Disclosure, Page, Section } from "@/components/ui/page";
import { SignOut } from "@/components/unsent/sign-out";
import { paths } from "@/lib/paths";
import { signedIn } from "@/lib/server/accounts/viewer";
import { listOwnTakedowns } from "@/lib/server/moderation/takedowns";
import { listSolelyRun } from "@/lib/server/own-data/delete";
import { MESSAGES } from "@/messages";
import type { T } from "@/messages/translate";

export const generateMetadata = titled((t) => t("ownData.title"));

export default async function OwnDataPage(props: PageProps): Promise<ReactNode> {
  const { viewer, locale, t } = await visitor();
  if (!viewer && "deleted" in (await queryOf(props))) {
    return (
      <Page title={t("ownData.deleted")} narrow>
        <a href={paths.home}>{t("common.goHome")}</a>
      </Page>
    );
  }
  const suspension = !viewer && (await currentSuspension());
  if (suspension) {
    const { person, reason } = suspension;
    return (
      <Page title={person.name} narrow>
        <p className="aside warning">{t("errors.accountSuspended", { reason })}</p>
        <SignOut accountId={person.id} words={MESSAGES[locale].unsent}>
          {t("accounts.signOut")}
        </SignOut>
        <DownloadOffer t={t} />
        <DeleteAccount accountId={person.id} solelyRun={await listSolelyRun(person)} suspended t={t} />
      </Page>
    );
  }
  const takedowns = await shown(listOwnTakedowns(viewer));
  return (
    <Page title={t("ownData.title")} trail={[{ href: paths.account, label: t("accounts.title") }]} narrow>
      {takedowns.length > 0 && (
        <Section title={t("ownData.takenDown")}>
          <p className="hint">{t("ownData.takenDownHint")}</p>
          <ul className="stack">
            {takedowns.map((takedown) => (
              <Takedown key={takedown.id} takedown={takedown} t={t}>
                {takedown.kind === "post" && (
                  <a href={paths.post(takedown.subjectId, "history")}>{t("ownData.readPost")}</a>
                )}
                {takedown.text && (
                  <Disclosure summary={t("ownData.itsText")}>
                    <p className="plain-text">{takedown.text}</p>
                  </Disclosure>
                )}
              </Takedown>
            ))}
          </ul>
        </Section>
      )}
      <DownloadOffer t={t} />
      <DeleteAccount accountId={signedIn(viewer).id} solelyRun={await listSolelyRun(viewer)} t={t} />
    </Page>
  );
}

function DownloadOffer({ t }: { t: T }): ReactNode {
  return (
    <Section title={t("ownData.download")}>
      <p>{t("ownData.downloadHint")}</p>
      <ClientMessages of={["downloads"]}>
        <DownloadLink href={paths.ownDataFile}>{t("ownData.downloadLink")}</DownloadLink>
      </ClientMessages>
    </Section>
  );
}
