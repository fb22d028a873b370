import type { ReactNode } from "react";
import { changeNameAction, changePasswordAction, createTokenAction, revokeTokenAction } from "@/app/_actions/accounts";
import { shown, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { ActionButton } from "@/components/ui/action-button";
import { Input } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Disclosure, Page, Section } from "@/components/ui/page";
import { PasswordInput } from "@/components/ui/password-input";
import { Time } from "@/components/ui/time";
import { SignOut } from "@/components/unsent/sign-out";
import { paths } from "@/lib/paths";
import { listTokens } from "@/lib/server/accounts/tokens";
import { signedIn } from "@/lib/server/accounts/viewer";
import { MESSAGES } from "@/messages";

export const generateMetadata = titled((t) => t("accounts.title"));

export default async function AccountPage(): Promise<ReactNode> {
  const { viewer, locale, t } = await visitor();
  const tokens = await shown(listTokens(viewer));
  const { id: accountId, name, admin } = signedIn(viewer);
  return (
    <Page title={name} lead={admin && <p className="badge strong self-start">{t("accounts.administrator")}</p>} narrow>
      <ul className="ruled">
        <li>
          <a href={paths.mailSettings}>{t("inbox.settings")}</a>
        </li>
        <li>
          <a href={paths.drafts}>{t("lifecycle.drafts.title")}</a>
        </li>
        <li>
          <a href={paths.ownData}>{t("ownData.title")}</a>
        </li>
      </ul>
      <SignOut accountId={accountId} words={MESSAGES[locale].unsent}>
        {t("accounts.signOut")}
      </SignOut>
      <Disclosure summary={t("accounts.changeName")}>
        <Form action={changeNameAction} clears>
          <Input
            name="name"
            label={t("accounts.newName")}
            hint={t("accounts.newNameHint")}
            autoComplete="off"
            required
          />
          <PasswordInput
            name="currentPassword"
            label={t("ownData.password")}
            show={t("accounts.showPassword")}
            autoComplete="current-password"
          />
          <Submit className="button">{t("accounts.changeName")}</Submit>
        </Form>
      </Disclosure>
      <Section title={t("accounts.changePassword")}>
        <Form action={changePasswordAction} clears>
          <PasswordInput
            name="currentPassword"
            label={t("accounts.currentPassword")}
            show={t("accounts.showPassword")}
            autoComplete="current-password"
          />
          <PasswordInput
            name="newPassword"
            label={t("accounts.newPassword")}
            hint={t("accounts.newPasswordHint")}
            show={t("accounts.showPassword")}
            autoComplete="new-password"
          />
          <Submit className="button">{t("accounts.changePassword")}</Submit>
        </Form>
      </Section>
      <Section title={t("accounts.tokens")}>
        <p className="hint">{t("accounts.tokensHint")}</p>
        <Form action={createTokenAction} clears>
          <Input name="label" label={t("accounts.tokenLabel")} autoComplete="off" required />
          <Submit className="button">{t("accounts.makeToken")}</Submit>
        </Form>
        <ul className="ruled">
          {tokens.map(({ id, label, createdAt }) => (
            <li key={id} className="flex items-center justify-between gap-2">
              <div>
                {label}
                <p className="hint">
                  <Time at={createdAt} t={t} />
                </p>
              </div>
              <ActionButton action={revokeTokenAction} hidden={{ id }} className="button quiet danger">
                {t("common.revoke")}
              </ActionButton>
            </li>
          ))}
        </ul>
      </Section>
    </Page>
  );
}
