"use server";

import { handleForm } from "@/app/_web/form";
import type { FormState } from "@/components/ui/form-state";
import { localPath, paths } from "@/lib/paths";
import {
  applicationEditInput,
  applicationInput,
  apply,
  decideApplication,
  decisionInput,
  editApplication,
  withdrawApplication,
} from "@/lib/server/applications/commands";
import { setTerms } from "@/lib/server/campaigns/commands";
import { termsInput } from "@/lib/server/campaigns/inputs";
import { parseInput } from "@/lib/server/input";

export async function setTermsAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    const input = parseInput(termsInput, {
      pace: fields.number("pace") ?? null,
      openSeats: fields.number("openSeats") ?? 0,
      rating: fields.text("rating") || null,
      limits: fields.text("limits"),
    });
    await setTerms(viewer, fields.text("id"), input);
    return { notice: t("common.saved") };
  });
}

export async function applyAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields }) => {
    const input = parseInput(applicationInput, {
      ...fields.texts("message", "name", "description"),
      readyMade: fields.text("readyMade") || undefined,
      sheet: fields.json("sheet"),
    });
    await apply(viewer, fields.text("id"), input, fields.file("file"));
  });
}

export async function editApplicationAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    const input = parseInput(applicationEditInput, {
      ...fields.texts("message", "name", "description"),
      revision: fields.number("revision"),
      sheet: fields.json("sheet"),
    });
    await editApplication(viewer, fields.text("id"), input);
    return { goTo: localPath(paths.campaign(fields.text("campaignId"), "apply")), announcement: t("announced.edited") };
  });
}

export async function withdrawApplicationAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, ({ viewer, fields }) => withdrawApplication(viewer, fields.text("id")));
}

export async function decideApplicationAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, ({ viewer, fields }) =>
    decideApplication(
      viewer,
      fields.text("id"),
      parseInput(decisionInput, { ...fields.texts("decision", "reply"), revision: fields.number("revision") }),
    ),
  );
}
