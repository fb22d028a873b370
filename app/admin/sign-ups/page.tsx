import type { ReactNode } from "react";
import { createSiteInviteAction, revokeSiteInviteAction, setSignUpsAction } from "@/app/_actions/moderation";
import { shown, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { AdminPage } from "@/components/moderation/admin-page";
import { Reason, ReasonedButton } from "@/components/moderation/reasoned-button";
import { CopyField } from "@/components/ui/copy-field";
import { Input, Radios } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Section } from "@/components/ui/page";
import { Time } from "@/components/ui/time";
import { SIGN_UP_MODES } from "@/lib/server/moderation/inputs";
import { getSignUps } from "@/lib/server/moderation/sign-ups";

export const generateMetadata = titled((t) => t("admin.signUps.title"));

export default async function SignUpsPage(): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { mode, invites } = await shown(getSignUps(viewer));
  const choices = SIGN_UP_MODES.map((value) => ({
    value,
    label: t(`admin.signUps.modes.${value}`),
    hint: t(`admin.signUps.hints.${value}`),
  }));
  return (
    <AdminPage name="signUps" t={t}>
      <Form action={setSignUpsAction}>
        <Radios name="mode" label={t("admin.signUps.who")} choices={choices} defaultValue={mode} />
        <Reason t={t} />
        <Submit>{t("common.save")}</Submit>
      </Form>
      <Section title={t("admin.signUps.invites")}>
        <p className="hint">{t("admin.signUps.invitesHint")}</p>
        <Form action={createSiteInviteAction} className="field-row" clears>
          <Input name="reason" label={t("admin.signUps.for")} autoComplete="off" required />
          <Submit className="button">{t("admin.signUps.make")}</Submit>
        </Form>
        <ul className="stack empty:hidden">
          {invites.map(({ id, url, reason, expiresAt }) => (
            <li key={id} className="card stack gap-2">
              <p className="plain-text">{reason}</p>
              <CopyField
                value={url}
                label={t("admin.signUps.link", { name: reason })}
                copy={t("common.copy")}
                copied={t("common.copied")}
              />
              <div className="flex flex-wrap items-center justify-between gap-x-3">
                <span className="hint text-sm">
                  {t("members.expires")} <Time at={expiresAt} t={t} />
                </span>
                <ReasonedButton action={revokeSiteInviteAction} hidden={{ id }} label={t("common.revoke")} t={t} />
              </div>
            </li>
          ))}
        </ul>
      </Section>
    </AdminPage>
  );
}
