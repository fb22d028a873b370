import type { ReactNode } from "react";
import { setMailPreferencesAction } from "@/app/_actions/mail";
import { mailModeChoices } from "@/app/_web/mail-modes";
import { shown, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { Address } from "@/components/mail/address";
import { Radios, Select } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Page, Section } from "@/components/ui/page";
import { LOCALES } from "@/lib/locales";
import { paths } from "@/lib/paths";
import { getMailPreferences } from "@/lib/server/mail/preferences";
import { listTunable } from "@/lib/server/notifications/tuning";

export const generateMetadata = titled((t) => t("inbox.settings"));

export default async function MailSettingsPage(): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const mail = await shown(getMailPreferences(viewer));
  const campaigns = await listTunable(viewer);
  const zones = [...new Set(["UTC", mail.timeZone, ...Intl.supportedValuesOf("timeZone")])].sort();
  return (
    <Page title={t("inbox.settings")} trail={[{ href: paths.account, label: t("accounts.title") }]} narrow>
      {mail.available ? (
        <>
          <Address mail={mail} t={t} />
          <Section title={t("mail.mode")}>
            <p className="hint">{t("mail.modeHint")}</p>
            {/* A first address brings the browser's language and zone with it, and the fields must then show them. */}
            <Form action={setMailPreferencesAction} key={mail.email ?? mail.pendingEmail}>
              <Radios
                name="mailMode"
                label={t("mail.when")}
                choices={mailModeChoices(t)}
                defaultValue={mail.mailMode}
              />
              <Select
                name="timeZone"
                label={t("mail.timeZone")}
                choices={zones.map((value) => ({ value, label: value.replaceAll("_", " ") }))}
                defaultValue={mail.timeZone}
              />
              <Select
                name="locale"
                label={t("mail.language")}
                choices={LOCALES.map((value) => ({ value, label: t(`common.languages.${value}`) }))}
                defaultValue={mail.locale}
              />
              <Submit>{t("common.save")}</Submit>
            </Form>
          </Section>
        </>
      ) : (
        <p className="aside">{t("mail.off")}</p>
      )}
      <Section title={t("mail.campaigns")}>
        <p className="hint">{t(campaigns.length > 0 ? "mail.campaignsHint" : "mail.noCampaigns")}</p>
        <ul className="ruled">
          {campaigns.map(({ id, title }) => (
            <li key={id}>
              <a href={paths.campaign(id, "notifications")}>{title}</a>
            </li>
          ))}
        </ul>
      </Section>
    </Page>
  );
}
