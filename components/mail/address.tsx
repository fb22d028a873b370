import type { ReactNode } from "react";
import { changeAddressAction, resendConfirmationAction } from "@/app/_actions/mail";
import { ActionButton } from "@/components/ui/action-button";
import { Input } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Disclosure, Section } from "@/components/ui/page";
import { PasswordInput } from "@/components/ui/password-input";
import type { MailPreferences } from "@/lib/server/mail/preferences";
import type { T } from "@/messages/translate";
import { TimeZoneField } from "./time-zone-field";

export function Address({ mail: { email, pendingEmail }, t }: { mail: MailPreferences; t: T }): ReactNode {
  const given = Boolean(email ?? pendingEmail);
  return (
    <Section title={t("mail.address.title")}>
      {!given && <p>{t("mail.address.none")}</p>}
      {email && <p className="wrap-anywhere">{t("mail.address.confirmed", { address: email })}</p>}
      {pendingEmail && (
        <>
          <p className="aside wrap-anywhere">{t("mail.address.pending", { address: pendingEmail })}</p>
          <ActionButton action={resendConfirmationAction}>{t("mail.address.resend")}</ActionButton>
        </>
      )}
      <Disclosure summary={t(given ? "mail.address.change" : "mail.address.add")} open={!given}>
        <Form action={changeAddressAction} clears>
          <TimeZoneField />
          <Input
            name="email"
            label={t("mail.address.label")}
            hint={t(given ? "mail.address.removeHint" : "accounts.emailHint")}
            inputMode="email"
            autoComplete="email"
            autoCapitalize="none"
            required={!given}
          />
          <PasswordInput
            name="currentPassword"
            label={t("accounts.currentPassword")}
            show={t("accounts.showPassword")}
            autoComplete="current-password"
          />
          <Submit className="button">{t("mail.address.save")}</Submit>
        </Form>
      </Disclosure>
    </Section>
  );
}
