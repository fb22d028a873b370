"use server";

import { currentSignInId, signIn, signOut } from "@/app/_web/auth";
import { handleForm } from "@/app/_web/form";
import { forgetSuspended, rememberSuspended } from "@/app/_web/suspension-cookie";
import type { FormState } from "@/components/ui/form-state";
import { localPath, paths } from "@/lib/paths";
import { Refusal } from "@/lib/refusal";
import { findAccount, signUp } from "@/lib/server/accounts/accounts";
import { nameInput, passwordInput, signInInput, signUpInput, tokenInput } from "@/lib/server/accounts/inputs";
import { changePassword } from "@/lib/server/accounts/passwords";
import { changeName } from "@/lib/server/accounts/rename";
import { createToken, revokeToken } from "@/lib/server/accounts/tokens";
import { parseInput } from "@/lib/server/input";
import { acceptInvite, getInvitation } from "@/lib/server/invites/invites";

export async function signUpAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ fields, caller, locale }) => {
    const input = parseInput(signUpInput, {
      ...fields.texts("name", "email", "password", "setupCode", "invitation", "timeZone"),
      locale,
    });
    const person = await signUp(input, caller);
    await signIn({ name: input.name, password: input.password });
    if (await getInvitation(input.invitation))
      return { goTo: paths.campaign(await acceptInvite(person, input.invitation)) };
    return { goTo: localPath(fields.text("next")) };
  });
}

export async function signInAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ fields }) => {
    const input = parseInput(signInInput, fields.texts("name", "password"));
    try {
      await signIn(input);
      return { goTo: localPath(fields.text("next")) };
    } catch (error) {
      // Only the right password is refused in this way.
      const suspended =
        error instanceof Refusal && error.code === "accountSuspended" && (await findAccount(input.name));
      if (!suspended) throw error;
      await signOut();
      await rememberSuspended(suspended.id);
      return { goTo: paths.ownData };
    }
  });
}

export async function signOutAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async () => {
    await signOut();
    await forgetSuspended();
    return { goTo: paths.home };
  });
}

export async function changeNameAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, caller, t }) => {
    const input = parseInput(nameInput, fields.texts("name", "currentPassword"));
    await changeName(viewer, input, caller);
    return { notice: t("accounts.nameChanged", { name: input.name }) };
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
