"use server";

import { handleForm } from "@/app/_web/form";
import type { FormState } from "@/components/ui/form-state";
import { parseInput } from "@/lib/server/input";
import { markAllRead } from "@/lib/server/notifications/inbox";
import { tune, tuningInput } from "@/lib/server/notifications/tuning";

export async function markAllReadAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, ({ viewer }) => markAllRead(viewer));
}

export async function tuneAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    const mailMode = fields.has("mailMode") ? fields.text("mailMode") || null : undefined;
    await tune(viewer, fields.text("id"), parseInput(tuningInput, { topics: fields.list("topics"), mailMode }));
    return { notice: t("common.saved") };
  });
}
