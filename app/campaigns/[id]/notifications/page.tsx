import type { ReactNode } from "react";
import { tuneAction } from "@/app/_actions/inbox";
import { mailModeChoices } from "@/app/_web/mail-modes";
import { type PageProps, shown, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { campaignTrail } from "@/components/campaigns/wording";
import { Checks } from "@/components/ui/checks";
import { Radios } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Page } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import { getCampaign } from "@/lib/server/campaigns/queries";
import { getMailPreferences } from "@/lib/server/mail/preferences";
import { TOPICS } from "@/lib/server/notifications/kinds";
import { getTuning } from "@/lib/server/notifications/tuning";

export const generateMetadata = titled((t) => t("inbox.tune"));

export default async function TuningPage({ params }: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { id } = await params;
  const tuning = await shown(getTuning(viewer, id));
  const { campaign } = await shown(getCampaign(viewer, id));
  const mail = await getMailPreferences(viewer);
  const modes = mailModeChoices(t);
  const asAccount = {
    value: "",
    label: t("mail.asAccount"),
    hint: modes.find(({ value }) => value === mail.mailMode)?.label,
  };
  return (
    <Page title={t("inbox.tune")} trail={campaignTrail(campaign)} narrow>
      {!tuning.listening && <p className="aside">{t("inbox.notListening")}</p>}
      <Form action={tuneAction} hidden={{ id }}>
        <Checks
          name="topics"
          label={t("inbox.tellMe")}
          hint={t("inbox.always")}
          choices={TOPICS.map((value) => ({ value, label: t(`inbox.topics.${value}`) }))}
          defaultValue={tuning.topics}
        />
        {mail.available && (
          <Radios
            name="mailMode"
            label={t("mail.mode")}
            choices={[asAccount, ...modes]}
            defaultValue={tuning.mailMode ?? ""}
          />
        )}
        {!(mail.available && mail.email) && (
          <p className="aside">{t(mail.available ? "mail.address.needed" : "mail.off")}</p>
        )}
        <Submit>{t("common.save")}</Submit>
      </Form>
      <a href={paths.mailSettings}>{t("inbox.settings")}</a>
    </Page>
  );
}
