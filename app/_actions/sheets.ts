"use server";

import { handleForm } from "@/app/_web/form";
import type { FormState } from "@/components/ui/form-state";
import { paths } from "@/lib/paths";
import { invalid } from "@/lib/refusal";
import { duplicateCharacter } from "@/lib/server/characters/commands";
import { uploadImage } from "@/lib/server/images/upload";
import { parseInput } from "@/lib/server/input";
import { acceptSheet, lockSheets, sheetInput, updateSheet } from "@/lib/server/sheets/commands";

export async function updateSheetAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, scripted }) => {
    await updateSheet(
      viewer,
      fields.text("id"),
      parseInput(sheetInput, { revision: fields.number("revision"), sheet: fields.json("sheet") }),
    );
    // The editor goes there itself, once it has forgotten the changes that it kept.
    return scripted ? {} : { goTo: paths.character(fields.text("id")) };
  });
}

export async function acceptSheetAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, ({ viewer, fields }) =>
    acceptSheet(viewer, fields.text("id"), fields.number("revision") || 0),
  );
}

export async function lockSheetsAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, ({ viewer, fields }) => lockSheets(viewer, fields.text("id"), fields.flag("locked")));
}

export async function duplicateCharacterAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields }) => ({
    goTo: paths.character(await duplicateCharacter(viewer, fields.text("id"))),
  }));
}

/** Answers with the image's id. */
export async function uploadPictureAction(_: FormState<string>, form: FormData): Promise<FormState<string>> {
  return handleForm(form, async ({ viewer, fields }) => ({
    data: await uploadImage(viewer, fields.text("campaignId"), fields.file("image") ?? invalid("notAnImage", "image")),
  }));
}
