"use server";

import { handleForm } from "@/app/_web/form";
import type { FormState } from "@/components/ui/form-state";
import { parseInput } from "@/lib/server/input";
import { handleSignal, sendSignal, signalInput } from "@/lib/server/signals/signals";

export async function sendSignalAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    await sendSignal(viewer, fields.text("sceneId"), parseInput(signalInput, fields.texts("kind", "text")));
    return { notice: t("signals.sent") };
  });
}

export async function handleSignalAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, ({ viewer, fields }) => handleSignal(viewer, fields.text("id")));
}
