import type { ReactNode } from "react";
import { signInAction } from "@/app/_actions/accounts";
import { type PageProps, queryOf, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { Input } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Page } from "@/components/ui/page";
import { PasswordInput } from "@/components/ui/password-input";
import { localPath, paths } from "@/lib/paths";

export const generateMetadata = titled((t) => t("accounts.signIn"));

export default async function SignInPage(props: PageProps): Promise<ReactNode> {
  const { t } = await visitor();
  const next = localPath((await queryOf(props)).next);
  return (
    <Page title={t("accounts.signIn")} narrow>
      <Form action={signInAction} hidden={{ next }}>
        <Input name="name" label={t("accounts.nameOrEmail")} autoComplete="username" autoCapitalize="none" required />
        <PasswordInput
          name="password"
          label={t("accounts.password")}
          show={t("accounts.showPassword")}
          autoComplete="current-password"
        />
        <Submit>{t("accounts.signIn")}</Submit>
      </Form>
      <p>
        {t("accounts.noAccount")} <a href={paths.signUp(next)}>{t("accounts.signUp")}</a>
      </p>
      <p>
        <a href={paths.forgotPassword}>{t("mail.forgot.title")}</a>
      </p>
    </Page>
  );
}
