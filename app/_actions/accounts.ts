"use server";

import { cookies } from "next/headers";
import { currentSignInId, signIn, signOut } from "@/app/_web/auth";
import { handleForm } from "@/app/_web/form";
import { LOCALE_COOKIE } from "@/app/_web/locale";
import { THEME_COOKIE } from "@/app/_web/visitor";
import type { FormState } from "@/components/ui/form-state";
import { localPath, paths } from "@/lib/paths";
import { signUp } from "@/lib/server/accounts/accounts";
import { passwordInput, signInInput, signUpInput, tokenInput } from "@/lib/server/accounts/inputs";
import { changePassword } from "@/lib/server/accounts/passwords";
import { createToken, revokeToken } from "@/lib/server/accounts/tokens";
import { parseInput } from "@/lib/server/input";
import { isSecure } from "@/lib/server/site/caller";

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

export async function signUpAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ fields, caller, locale }) => {
    const input = parseInput(signUpInput, {
      ...fields.texts("name", "email", "password", "setupCode", "invitation", "timeZone"),
      locale,
    });
    await signUp(input, caller);
    await signIn({ name: input.name, password: input.password });
    return { goTo: localPath(fields.text("next")) };
  });
}

export async function signInAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ fields }) => {
    await signIn(parseInput(signInInput, fields.texts("name", "password")));
    return { goTo: localPath(fields.text("next")) };
  });
}

export async function signOutAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async () => {
    await signOut();
    return { goTo: paths.home };
  });
}

export async function changePasswordAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, caller, t }) => {
    const input = parseInput(passwordInput, fields.texts("currentPassword", "newPassword"));
    await changePassword(viewer, input, (await currentSignInId()) ?? "", caller);
    return { notice: t("accounts.passwordChanged") };
  });
}

export async function createTokenAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    const token = await createToken(viewer, parseInput(tokenInput, fields.texts("label")).label);
    return { notice: t("accounts.tokenMade", { token }) };
  });
}

export async function revokeTokenAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, ({ viewer, fields }) => revokeToken(viewer, fields.text("id")));
}

export async function setPreferenceAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ fields, scripted, path }) => {
    const jar = await cookies();
    for (const [field, cookie] of Object.entries({ locale: LOCALE_COOKIE, theme: THEME_COOKIE })) {
      if (fields.has(field))
        jar.set(cookie, fields.text(field).slice(0, 10), {
          maxAge: YEAR_IN_SECONDS,
          sameSite: "lax",
          httpOnly: true,
          secure: isSecure(),
        });
    }
    return scripted ? {} : { goTo: localPath(path) };
  });
}
