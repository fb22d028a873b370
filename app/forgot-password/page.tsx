import type { ReactNode } from "react";
import { requestResetAction } from "@/app/_actions/mail";
import { titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { Input } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Page } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import { sendsMail } from "@/lib/server/mail/outbox";

export const generateMetadata = titled((t) => t("mail.forgot.title"));

export default async function ForgotPasswordPage(): Promise<ReactNode> {
  const { t } = await visitor();
  return (
    <Page title={t("mail.forgot.title")} trail={[{ href: paths.signIn(), label: t("accounts.signIn") }]} narrow>
      {sendsMail() ? (
        <Form action={requestResetAction}>
          <Input
            name="name"
            label={t("accounts.nameOrEmail")}
            hint={t("mail.forgot.hint")}
            autoComplete="username"
            autoCapitalize="none"
            required
          />
          <Submit>{t("mail.forgot.button")}</Submit>
        </Form>
      ) : (
        <p className="aside">{t("mail.forgot.off")}</p>
      )}
    </Page>
  );
}
