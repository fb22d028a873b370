"use server";

import { handleForm } from "@/app/_web/form";
import type { FormState } from "@/components/ui/form-state";
import type { FormFields } from "@/lib/form-fields";
import { parseInput } from "@/lib/server/input";
import { postReviewInput } from "@/lib/server/posts/inputs";
import { reviewPost } from "@/lib/server/review/review-post";
import { reviewRoll } from "@/lib/server/review/review-roll";
import { rollReviewInput } from "@/lib/server/rolls/inputs";
import { backToScene } from "./places";

export async function reviewPostAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    const { verdict, reason } = fields.texts("verdict", "reason");
    const amendment = {
      ...(fields.has("text") && fields.texts("text", "notes")),
      rolls: fields.list("rollId").map((id, index) => ({ id, ...readChange(fields, `rolls.${index}.`) })),
    };
    const input = { verdict, reason, revision: fields.number("revision"), ...(verdict === "amend" && amendment) };
    await reviewPost(viewer, fields.text("id"), parseInput(postReviewInput, input));
    return verdict === "approve" ? { announcement: t("review.approved") } : backToScene(fields);
  });
}

export async function reviewRollAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    const { verdict, reason } = fields.texts("verdict", "reason");
    await reviewRoll(
      viewer,
      fields.text("id"),
      parseInput(rollReviewInput, { verdict, reason, ...(verdict === "amend" && readChange(fields, "")) }),
    );
    return verdict === "approve" ? { announcement: t("review.approved") } : backToScene(fields);
  });
}

function readChange(fields: FormFields, prefix: string): object {
  return {
    step: fields.text(`${prefix}step`) || undefined,
    difficulty: fields.number(`${prefix}difficulty`) ?? null,
    modifier: fields.number(`${prefix}modifier`) ?? 0,
    void: fields.flag(`${prefix}void`),
  };
}
