"use server";

import { handleForm } from "@/app/_web/form";
import type { FormState } from "@/components/ui/form-state";
import { keepPlace } from "@/lib/server/book/bookmarks";
import { createFeedKey, revokeFeedKey } from "@/lib/server/feeds/keys";

export async function keepPlaceAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    await keepPlace(viewer, fields.text("id"));
    return { notice: t("book.placeKept") };
  });
}

export async function createFeedKeyAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields }) => {
    await createFeedKey(viewer, fields.text("id"));
  });
}

export async function revokeFeedKeyAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, ({ viewer, fields }) => revokeFeedKey(viewer, fields.text("id")));
}
