"use server";

import { handleForm } from "@/app/_web/form";
import type { FormState } from "@/components/ui/form-state";
import { paths } from "@/lib/paths";
import { absenceInput, declareAbsence, endAbsence } from "@/lib/server/absences/commands";
import { parseInput } from "@/lib/server/input";
import { setWaiting, waitingInput } from "@/lib/server/turns/commands";

export async function setWaitingAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields }) => {
    const characterIds = fields.flag("automatic") ? null : fields.list("characterIds");
    await setWaiting(viewer, fields.text("id"), parseInput(waitingInput, { characterIds }));
    return { goTo: `${paths.scene(fields.text("id"))}#turns` };
  });
}

export async function declareAbsenceAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    const input = parseInput(absenceInput, { orders: fields.text("orders"), until: fields.text("until") || null });
    await declareAbsence(viewer, fields.text("id"), input);
    return { notice: t("common.saved") };
  });
}

export async function endAbsenceAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, ({ viewer, fields }) => endAbsence(viewer, fields.text("id")));
}
