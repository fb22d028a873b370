"use server";

import { handleForm, type Submission } from "@/app/_web/form";
import { rollInWords } from "@/components/book/roll-words";
import type { FormState } from "@/components/ui/form-state";
import { anchor, paths } from "@/lib/paths";
import { Refusal } from "@/lib/refusal";
import { act } from "@/lib/server/game/act";
import { closeRoll, decideRoll } from "@/lib/server/game/decide";
import { actionInput, decisionInput } from "@/lib/server/game/inputs";
import { parseInput } from "@/lib/server/input";
import { getRoll } from "@/lib/server/rolls/queries";
import { say } from "@/messages/translate";
import { backToScene } from "./places";
import { entropyOf, nonceSource, readActionForm } from "./roll-form";

/** For the action panel, which is answered with the roll's id. */
export async function actAction(_: FormState<string>, form: FormData): Promise<FormState<string>> {
  return handleForm(form, async (submission) => {
    const { fields } = submission;
    const rollId = await actFromForm(submission);
    return fields.text("postId") ? backToScene(fields, fields.text("postId")) : { data: rollId };
  });
}

/** A button of the tracker leads to its card, unless it names a panel to stay on. */
export async function shortcutAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async (submission) => {
    const { fields, scripted } = submission;
    const rollId = await actFromForm(submission);
    const panel = fields.text("panel");
    if (panel && scripted) return {};
    return { goTo: `${paths.scene(fields.text("sceneId"))}#${encodeURIComponent(panel || anchor(rollId))}` };
  });
}

/** `announce` is for a card outside the composer, which reads out its own. */
export async function decideAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    await decideRoll(viewer, fields.text("id"), parseInput(decisionInput, fields.texts("step", "option")));
    if (!fields.flag("announce")) return {};
    const { roll, campaign } = await getRoll(viewer, fields.text("id"));
    const prompt = roll.pause ? [say(roll.pause.prompt, t)] : [];
    return { announcement: [...rollInWords(roll, "", { campaign, t }), ...prompt].join(". ") };
  });
}

export async function closeRollAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, ({ viewer, fields }) => closeRoll(viewer, fields.text("id")));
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
    // The rules name a field by its own id, which the form has under `values`.
    throw error instanceof Refusal && error.field && !(error.field in input)
      ? new Refusal(error.kind, error.code, error.values, `values.${error.field}`)
      : error;
  });
}
