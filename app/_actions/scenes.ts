"use server";

import { handleForm } from "@/app/_web/form";
import type { FormState } from "@/components/ui/form-state";
import { paths } from "@/lib/paths";
import { parseInput } from "@/lib/server/input";
import { createScene, moveScene, sceneInput, sceneSettingsInput, updateScene } from "@/lib/server/scenes/commands";

export async function createSceneAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields }) => {
    const input = parseInput(sceneInput, { ...fields.texts("title", "kind"), cast: fields.audience("cast") });
    return { goTo: paths.scene(await createScene(viewer, fields.text("campaignId"), input)) };
  });
}

export async function updateSceneAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields }) => {
    const input = parseInput(sceneSettingsInput, {
      title: fields.text("title"),
      cast: fields.audience("cast"),
      closed: fields.flag("closed"),
    });
    await updateScene(viewer, fields.text("id"), input);
    return { goTo: paths.scene(fields.text("id")) };
  });
}

export async function moveSceneAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, ({ viewer, fields }) =>
    moveScene(viewer, fields.text("id"), fields.text("direction") === "up" ? "up" : "down"),
  );
}
