"use server";

import { handleForm } from "@/app/_web/form";
import type { FormState } from "@/components/ui/form-state";
import { parseInput } from "@/lib/server/input";
import { actOnAccount } from "@/lib/server/moderation/accounts";
import {
  accountActInput,
  reasonInput,
  reportInput,
  settlementInput,
  signUpsInput,
  takedownInput,
} from "@/lib/server/moderation/inputs";
import { reportPost } from "@/lib/server/moderation/report";
import { createSiteInvite, revokeSiteInvite, setSignUps } from "@/lib/server/moderation/sign-ups";
import { restore, settleReport, takeDown } from "@/lib/server/moderation/take-down";

export async function reportPostAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    const input = parseInput(reportInput, { ...fields.texts("reason"), revision: fields.number("revision") });
    await reportPost(viewer, fields.text("id"), input);
    return { notice: t("admin.report.sent") };
  });
}

export async function settleReportAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, ({ viewer, fields }) =>
    settleReport(viewer, fields.text("id"), parseInput(settlementInput, fields.texts("takeDown", "reason"))),
  );
}

export async function takeDownAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    await takeDown(viewer, parseInput(takedownInput, fields.texts("kind", "subject", "reason")));
    return { notice: t("admin.takedowns.done") };
  });
}

export async function restoreTakedownAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, ({ viewer, fields }) =>
    restore(viewer, fields.text("id"), parseInput(reasonInput, fields.texts("reason"))),
  );
}

export async function actOnAccountAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, ({ viewer, fields }) =>
    actOnAccount(viewer, fields.text("id"), parseInput(accountActInput, fields.texts("act", "reason"))),
  );
}

export async function setSignUpsAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    await setSignUps(viewer, parseInput(signUpsInput, fields.texts("mode", "reason")));
    return { notice: t("common.saved") };
  });
}

export async function createSiteInviteAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields }) => {
    await createSiteInvite(viewer, parseInput(reasonInput, fields.texts("reason")));
  });
}

export async function revokeSiteInviteAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, ({ viewer, fields }) =>
    revokeSiteInvite(viewer, fields.text("id"), parseInput(reasonInput, fields.texts("reason"))),
  );
}
