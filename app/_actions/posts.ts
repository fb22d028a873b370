"use server";

import { handleForm } from "@/app/_web/form";
import type { FormState } from "@/components/ui/form-state";
import { imageMarkup } from "@/lib/narration/image-markup";
import { invalid } from "@/lib/refusal";
import { uploadImage } from "@/lib/server/images/upload";
import { parseInput } from "@/lib/server/input";
import { editNote } from "@/lib/server/posts/edit-note";
import {
  editInput,
  noteEditInput,
  noteRevealInput,
  postRevealInput,
  privateNoteInput,
} from "@/lib/server/posts/inputs";
import { addPrivateNote } from "@/lib/server/posts/private-notes";
import { revealNote, revealPost } from "@/lib/server/posts/reveal";
import { deletePost, editPost } from "@/lib/server/posts/revise";
import { sealNoteRevision, sealRevision } from "@/lib/server/posts/seal";
import { withdrawNote } from "@/lib/server/posts/withdraw-note";
import { cleanLine } from "@/lib/text";
import { backToScene } from "./places";

export async function editPostAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    await editPost(
      viewer,
      fields.text("id"),
      parseInput(editInput, { ...fields.texts("text", "notes"), revision: fields.number("revision") }),
    );
    return { ...backToScene(fields), announcement: t("announced.edited") };
  });
}

export async function deletePostAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    await deletePost(viewer, fields.text("id"));
    return { ...backToScene(fields), announcement: t("announced.deleted") };
  });
}

export async function sealRevisionAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    const [postId, noteId, number] = [fields.text("id"), fields.text("noteId"), fields.number("number") || 0];
    await (noteId ? sealNoteRevision(viewer, postId, noteId, number) : sealRevision(viewer, postId, number));
    return { announcement: t("announced.sealed") };
  });
}

export async function addPrivateNoteAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    const input = parseInput(privateNoteInput, { text: fields.text("text"), audience: fields.audience("audience") });
    await addPrivateNote(viewer, fields.text("id"), input);
    return { ...backToScene(fields), announcement: t("announced.noted") };
  });
}

export async function editNoteAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    const input = parseInput(noteEditInput, { ...fields.texts("noteId", "text"), revision: fields.number("revision") });
    await editNote(viewer, fields.text("id"), input);
    return { ...backToScene(fields), announcement: t("announced.edited") };
  });
}

export async function withdrawNoteAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    await withdrawNote(viewer, fields.text("id"), fields.text("noteId"));
    return { ...backToScene(fields), announcement: t("announced.withdrawn") };
  });
}

export async function revealPostAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    const input = parseInput(postRevealInput, {
      audience: fields.audience("audience"),
      revision: fields.number("revision"),
      rolls: fields.flag("rolls"),
    });
    await revealPost(viewer, fields.text("id"), input);
    return { ...backToScene(fields), announcement: t("announced.revealed") };
  });
}

export async function revealNoteAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    const input = parseInput(noteRevealInput, {
      audience: fields.audience("audience"),
      revision: fields.number("revision"),
    });
    await revealNote(viewer, fields.text("id"), fields.text("noteId"), input);
    return { ...backToScene(fields), announcement: t("announced.revealed") };
  });
}

/** Answers with the text that shows the image. */
export async function uploadImageAction(_: FormState<string>, form: FormData): Promise<FormState<string>> {
  return handleForm(form, async ({ viewer, fields }) => {
    const file = fields.file("image") ?? invalid("notAnImage", "image");
    const alt = cleanLine(fields.text("alt")) || invalid("altRequired", "alt");
    return { data: imageMarkup(await uploadImage(viewer, fields.text("campaignId"), file), alt) };
  });
}
