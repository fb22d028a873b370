"use server";

import { handleForm } from "@/app/_web/form";
import { bytesFrom } from "@/app/_web/request-body";
import type { FormState } from "@/components/ui/form-state";
import { paths } from "@/lib/paths";
import { importArchive } from "@/lib/server/archive/import";
import { parseInput } from "@/lib/server/input";
import { authorInviteInput, claimAuthor, inviteAuthor } from "@/lib/server/invites/reclaim";

/** For a browser without JavaScript. */
export async function importArchiveAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields }) => {
    const id = await importArchive(viewer, bytesFrom(fields.file("archive")?.stream() ?? null));
    return { goTo: paths.campaign(id, "authors") };
  });
}

export async function inviteAuthorAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields }) => {
    await inviteAuthor(viewer, fields.text("id"), parseInput(authorInviteInput, fields.texts("authorId", "role")));
  });
}

export async function claimAuthorAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, ({ viewer, fields }) => claimAuthor(viewer, fields.text("id"), fields.text("authorId")));
}
