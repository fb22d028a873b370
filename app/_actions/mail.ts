"use server";

import { signIn } from "@/app/_web/auth";
import { handleForm } from "@/app/_web/form";
import type { FormState } from "@/components/ui/form-state";
import { paths } from "@/lib/paths";
import { changeAddress, confirmAddress, requestConfirmation } from "@/lib/server/accounts/addresses";
import { addressInput, forgottenInput, resetInput } from "@/lib/server/accounts/inputs";
import { requestReset, resetPassword } from "@/lib/server/accounts/resets";
import { parseInput } from "@/lib/server/input";
import { mailPreferencesInput, setMailPreferences } from "@/lib/server/mail/preferences";
import { unsubscribe } from "@/lib/server/mail/unsubscribe";

export async function setMailPreferencesAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    await setMailPreferences(viewer, parseInput(mailPreferencesInput, fields.texts("mailMode", "locale", "timeZone")));
    return { notice: t("common.saved") };
  });
}

export async function changeAddressAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, caller, locale, t }) => {
    const input = parseInput(addressInput, { ...fields.texts("email", "currentPassword", "timeZone"), locale });
    await changeAddress(viewer, input, caller);
    return { notice: t("common.saved") };
  });
}

export async function resendConfirmationAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, caller, t }) => {
    await requestConfirmation(viewer, caller);
    return { notice: t("mail.address.resent") };
  });
}

export async function confirmAddressAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ fields }) => {
    await confirmAddress(fields.text("code"));
    return { goTo: paths.addressConfirmed };
  });
}

export async function requestResetAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ fields, caller, t }) => {
    await requestReset(parseInput(forgottenInput, fields.texts("name")).name, caller);
    return { notice: t("mail.forgot.sent") };
  });
}

export async function resetPasswordAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ fields, caller }) => {
    const password = parseInput(resetInput, fields.texts("newPassword")).newPassword;
    await signIn({ name: await resetPassword(fields.text("code"), password, caller), password });
    return { goTo: paths.home };
  });
}

export async function unsubscribeAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, ({ fields }) => unsubscribe(fields.text("code")));
}
