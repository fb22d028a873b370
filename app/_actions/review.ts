"use server";

import { handleForm, type Submission } from "@/app/_web/form";
import type { FormState } from "@/components/ui/form-state";
import type { FormFields } from "@/lib/form-fields";
import { paths } from "@/lib/paths";
import { listBrokenTies } from "@/lib/server/calls/views";
import { parseInput } from "@/lib/server/input";
import { postReviewInput } from "@/lib/server/posts/inputs";
import { getPostView } from "@/lib/server/posts/queries";
import { reviewPost } from "@/lib/server/review/review-post";
import { reviewRoll } from "@/lib/server/review/review-roll";
import { rollReviewInput } from "@/lib/server/rolls/inputs";
import { rollAloud } from "./announcements";
import { backToScene } from "./places";

export async function reviewPostAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async (submission) => {
    const { viewer, fields, t } = submission;
    const { verdict, reason } = fields.texts("verdict", "reason");
    const amendment = {
      ...(fields.has("text") && fields.texts("text", "notes")),
      rolls: fields.list("rollId").map((id, index) => ({ id, ...readChange(fields, `rolls.${index}.`) })),
    };
    const input = { verdict, reason, revision: fields.number("revision"), ...(verdict === "amend" && amendment) };
    await reviewPost(viewer, fields.text("id"), parseInput(postReviewInput, input));
    if (verdict === "approve") return { announcement: t("announced.approved") };
    if (verdict === "return") return { ...backToScene(fields), announcement: t("announced.returned") };
    const { rolls } = await getPostView(viewer, fields.text("id"));
    const rollIds = rolls.filter(({ amendments }) => amendments.length > 0).map(({ id }) => id);
    return afterAmending(submission, rollIds, t("announced.amended"));
  });
}

export async function reviewRollAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async (submission) => {
    const { viewer, fields, t } = submission;
    const { verdict, reason } = fields.texts("verdict", "reason");
    await reviewRoll(
      viewer,
      fields.text("id"),
      parseInput(rollReviewInput, { verdict, reason, ...(verdict === "amend" && readChange(fields, "")) }),
    );
    if (verdict === "approve") return { announcement: t("announced.approved") };
    return afterAmending(submission, [fields.text("id")]);
  });
}

/** Reads the rolls out as they now stand. If a tie-break no longer settles their tie, it leads to that call. */
async function afterAmending(
  submission: Submission,
  rollIds: string[],
  opening?: string,
): Promise<{ goTo: string; announcement: string }> {
  const { viewer, fields, t } = submission;
  const call = (await listBrokenTies(viewer, rollIds)).find(({ tieNeeds }) => tieNeeds);
  const warning = call?.tieNeeds && t("calls.tieChanged", { needs: call.tieNeeds });
  const rolls = await Promise.all(rollIds.map((id) => rollAloud(submission, id)));
  return {
    ...(call ? { goTo: paths.inScene(call.sceneId, call.id) } : backToScene(fields)),
    announcement: [opening, warning, rolls.join(". ")].filter(Boolean).join(" "),
  };
}

function readChange(fields: FormFields, prefix: string): object {
  return {
    step: fields.text(`${prefix}step`) || undefined,
    difficulty: fields.number(`${prefix}difficulty`) ?? null,
    modifier: fields.number(`${prefix}modifier`) ?? 0,
    void: fields.flag(`${prefix}void`),
  };
}
