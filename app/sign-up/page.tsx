import type { ReactNode } from "react";
import { signUpAction } from "@/app/_actions/accounts";
import { type PageProps, queryOf, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { TimeZoneField } from "@/components/mail/time-zone-field";
import { Input } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Page } from "@/components/ui/page";
import { PasswordInput } from "@/components/ui/password-input";
import { localPath, paths } from "@/lib/paths";
import { awaitsAdministrator, needsSetupCode } from "@/lib/server/accounts/accounts";
import { getInvitation } from "@/lib/server/invites/invites";
import { sendsMail } from "@/lib/server/mail/outbox";
import { invitationIn, obstacleToSignUp } from "@/lib/server/moderation/admission";

export const generateMetadata = titled((t) => t("accounts.signUp"));

export default async function SignUpPage(props: PageProps): Promise<ReactNode> {
  const { caller, t } = await visitor();
  const query = await queryOf(props);
  const next = localPath(query.next);
  const invitation = invitationIn(query);
  const obstacle = await obstacleToSignUp(invitation);
  const joining = await getInvitation(invitation);
  const lead = joining && <p>{t("members.willJoin", { title: joining.title })}</p>;
  return (
    <Page title={t("accounts.signUp")} lead={!obstacle && lead} narrow>
      {(await awaitsAdministrator()) && <p className="aside">{t("accounts.firstAccount")}</p>}
      {obstacle ? (
        <p className="aside">{t(`errors.${obstacle}`)}</p>
      ) : (
        <Form action={signUpAction} hidden={{ next, invitation }}>
          {(await needsSetupCode(caller)) && (
            <Input
              name="setupCode"
              label={t("accounts.setupCode")}
              hint={t("accounts.setupCodeHint")}
              autoComplete="off"
              autoCapitalize="none"
              required
            />
          )}
          <Input
            name="name"
            label={t("accounts.name")}
            hint={t("accounts.nameHint")}
            autoComplete="username"
            required
          />
          <TimeZoneField />
          {sendsMail() && (
            <Input
              name="email"
              label={t("accounts.email")}
              hint={t("accounts.emailHint")}
              inputMode="email"
              autoComplete="email"
              autoCapitalize="none"
            />
          )}
          <PasswordInput
            name="password"
            label={t("accounts.password")}
            hint={t(sendsMail() ? "accounts.passwordHint" : "accounts.passwordHintWithoutMail")}
            show={t("accounts.showPassword")}
            autoComplete="new-password"
          />
          <Submit>{t("accounts.signUp")}</Submit>
        </Form>
      )}
      <p>
        {t("accounts.haveAccount")} <a href={paths.signIn(next)}>{t("accounts.signIn")}</a>
      </p>
    </Page>
  );
}
