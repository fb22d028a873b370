"use server";

import { signOut } from "@/app/_web/auth";
import { handleForm } from "@/app/_web/form";
import { forgetSuspended, ownerOfData } from "@/app/_web/suspension-cookie";
import type { FormState } from "@/components/ui/form-state";
import { paths } from "@/lib/paths";
import { parseInput } from "@/lib/server/input";
import { deleteAccount, deletionInput } from "@/lib/server/own-data/delete";

export async function deleteAccountAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, caller }) => {
    const input = parseInput(deletionInput, { ...fields.texts("password", "posts"), archive: fields.flag("archive") });
    await deleteAccount(await ownerOfData(viewer), input, caller);
    await signOut();
    await forgetSuspended();
    return { goTo: `${paths.ownData}?deleted` };
  });
}
