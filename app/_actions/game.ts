"use server";

import { handleForm, type Submission } from "@/app/_web/form";
import type { FormState } from "@/components/ui/form-state";
import { anchor, paths } from "@/lib/paths";
import { withFieldsRenamed } from "@/lib/refusal";
import { act } from "@/lib/server/game/act";
import { closeRoll, decideRoll } from "@/lib/server/game/decide";
import { actionInput, decisionInput } from "@/lib/server/game/inputs";
import { parseInput } from "@/lib/server/input";
import { rollAloud } from "./announcements";
import { backToScene } from "./places";
import { entropyOf, nonceSource, readActionForm } from "./roll-form";

/** For the action panel, which is answered with the roll's id. */
export async function actAction(_: FormState<string>, form: FormData): Promise<FormState<string>> {
  return handleForm(form, async (submission) => {
    const { fields } = submission;
    const rollId = await actFromForm(submission);
    const next = fields.text("postId") ? backToScene(fields, fields.text("postId")) : { data: rollId };
    return { ...next, announcement: await rollAloud(submission, rollId) };
  });
}

/** A button of the tracker leads to its card, unless it names a panel to stay on. */
export async function shortcutAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async (submission) => {
    const { fields, scripted } = submission;
    const rollId = await actFromForm(submission);
    const panel = fields.text("panel");
    const announcement = await rollAloud(submission, rollId);
    if (panel && scripted) return { announcement };
    return {
      announcement,
      goTo: `${paths.scene(fields.text("sceneId"))}#${encodeURIComponent(panel || anchor(rollId))}`,
    };
  });
}

export async function decideAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async (submission) => {
    const { viewer, fields } = submission;
    await decideRoll(viewer, fields.text("id"), parseInput(decisionInput, fields.texts("step", "option")));
    return { announcement: await rollAloud(submission, fields.text("id")) };
  });
}

export async function closeRollAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async (submission) => {
    const id = submission.fields.text("id");
    await closeRoll(submission.viewer, id);
    return { announcement: await rollAloud(submission, id) };
  });
}

async function actFromForm({ viewer, fields }: Submission): Promise<string> {
  const input = parseInput(actionInput, {
    ...readActionForm(fields),
    ...entropyOf(fields),
    audience: fields.audience("audience"),
    hidden: fields.flag("hidden"),
    postId: fields.text("postId") || null,
  });
  return act(viewer, fields.text("sceneId"), input, nonceSource(fields)).catch((error: unknown) => {
    // The rules name a field by its own id, which the form has under `values`. Some ids are the request's too.
    const isOwn = (field: string): boolean => field in input && !(field in input.values);
    throw withFieldsRenamed(error, (field) => (isOwn(field) ? field : `values.${field}`));
  });
}
