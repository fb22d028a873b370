"use server";

import { handleForm } from "@/app/_web/form";
import type { FormState } from "@/components/ui/form-state";
import { withFieldsRenamed } from "@/lib/refusal";
import { closeCall, createCall } from "@/lib/server/calls/commands";
import { callInput } from "@/lib/server/calls/inputs";
import { parseInput } from "@/lib/server/input";
import { revealInput } from "@/lib/server/rolls/inputs";
import { revealCallDifficulty, revealRoll, revealRollDifficulty } from "@/lib/server/rolls/reveal";
import { rollAloud } from "./announcements";
import { fieldInCallForm, readCallForm } from "./call-form";
import { backToScene } from "./places";
import { entropyOf, rollFromForm } from "./roll-form";

export async function rollOnPostAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async (submission) => {
    const id = await rollFromForm(submission, { postId: submission.fields.text("id") });
    return { ...backToScene(submission.fields), announcement: await rollAloud(submission, id) };
  });
}

export async function answerCallAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async (submission) => {
    const { fields, scripted } = submission;
    const id = await rollFromForm(submission, fields.texts("callId", "characterId"));
    return scripted ? { announcement: await rollAloud(submission, id) } : backToScene(fields, fields.text("callId"));
  });
}

export async function createCallAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    const { nonce: key, salt } = entropyOf(fields);
    try {
      const input = parseInput(callInput, { key, salt, ...readCallForm(fields) });
      const id = await createCall(viewer, fields.text("sceneId"), input);
      return { ...backToScene(fields, id), announcement: t("announced.called") };
    } catch (error) {
      throw withFieldsRenamed(error, (field) => fieldInCallForm(fields, field));
    }
  });
}

export async function closeCallAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    await closeCall(viewer, fields.text("id"));
    return { announcement: t("announced.callClosed") };
  });
}

export async function revealCallDifficultyAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    await revealCallDifficulty(viewer, fields.text("id"));
    return { announcement: t("announced.revealed") };
  });
}

export async function revealRollDifficultyAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    await revealRollDifficulty(viewer, fields.text("id"));
    return { announcement: t("announced.revealed") };
  });
}

export async function revealRollAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    await revealRoll(
      viewer,
      fields.text("id"),
      parseInput(revealInput, { audience: fields.audience("audience") }).audience,
    );
    return { announcement: t("announced.revealed") };
  });
}
