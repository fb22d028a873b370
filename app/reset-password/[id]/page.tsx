import type { ReactNode } from "react";
import { resetPasswordAction } from "@/app/_actions/mail";
import { type PageProps, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { DeadLink } from "@/components/mail/dead-link";
import { Input } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Page } from "@/components/ui/page";
import { PasswordInput } from "@/components/ui/password-input";
import { paths } from "@/lib/paths";
import { getReset } from "@/lib/server/accounts/resets";

export const generateMetadata = titled((t) => t("mail.reset.title"));

export default async function ResetPasswordPage({ params }: PageProps): Promise<ReactNode> {
  const { t } = await visitor();
  const code = (await params).id;
  const link = await getReset(code);
  return (
    <Page title={t("mail.reset.title")} narrow>
      {link ? (
        <Form action={resetPasswordAction} hidden={{ code }}>
          <Input name="name" label={t("accounts.name")} value={link.name} autoComplete="username" readOnly />
          <PasswordInput
            name="newPassword"
            label={t("accounts.newPassword")}
            hint={t("accounts.newPasswordHint")}
            show={t("accounts.showPassword")}
            autoComplete="new-password"
          />
          <Submit>{t("mail.reset.button")}</Submit>
        </Form>
      ) : (
        <DeadLink instead={{ href: paths.forgotPassword, label: t("mail.reset.again") }} t={t} />
      )}
    </Page>
  );
}
