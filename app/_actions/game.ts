"use server";

import { handleForm } from "@/app/_web/form";
import type { FormState } from "@/components/ui/form-state";
import { paths } from "@/lib/paths";
import { Refusal } from "@/lib/refusal";
import { act } from "@/lib/server/game/act";
import { closeRoll, decideRoll } from "@/lib/server/game/decide";
import { actionInput, decisionInput } from "@/lib/server/game/inputs";
import { parseInput } from "@/lib/server/input";
import { backToScene } from "./places";
import { entropyOf, nonceSource, readActionForm } from "./roll-form";

export async function actAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, scripted }) => {
    const sceneId = fields.text("sceneId");
    const input = parseInput(actionInput, {
      ...readActionForm(fields),
      ...entropyOf(fields),
      audience: fields.audience("audience"),
      hidden: fields.flag("hidden"),
      postId: fields.text("postId") || null,
    });
    await act(viewer, sceneId, input, nonceSource(fields)).catch((error: unknown) => {
      // The rules name a field by its own id, which the form has under `values`.
      throw error instanceof Refusal && error.field && !(error.field in input)
        ? new Refusal(error.kind, error.code, error.values, `values.${error.field}`)
        : error;
    });
    if (input.postId) return backToScene(fields, input.postId);
    return scripted ? {} : { goTo: `${paths.scene(sceneId)}#composer` };
  });
}

export async function decideAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, ({ viewer, fields }) =>
    decideRoll(viewer, fields.text("id"), parseInput(decisionInput, fields.texts("step", "option"))),
  );
}

export async function closeRollAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, ({ viewer, fields }) => closeRoll(viewer, fields.text("id")));
}
