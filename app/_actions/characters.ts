"use server";

import { handleForm } from "@/app/_web/form";
import type { FormState } from "@/components/ui/form-state";
import { localPath, paths } from "@/lib/paths";
import { characterInput, createCharacter, profileInput, updateCharacter } from "@/lib/server/characters/commands";
import { parseInput } from "@/lib/server/input";

export async function createCharacterAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields }) => {
    const campaignId = fields.text("campaignId");
    const input = parseInput(characterInput, {
      ...fields.texts("name", "description"),
      readyMade: fields.text("readyMade") || undefined,
      npc: fields.flag("npc"),
    });
    const id = await createCharacter(viewer, campaignId, input, {
      portrait: fields.file("portrait"),
      exported: fields.file("file"),
    });
    if (fields.flag("fillIn")) return { goTo: paths.character(id, "sheet") };
    return { goTo: localPath(fields.text("next") || paths.campaign(campaignId)) };
  });
}

export async function updateCharacterAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    const portrait = fields.file("portrait") ?? (fields.flag("removePortrait") ? null : undefined);
    await updateCharacter(
      viewer,
      fields.text("id"),
      parseInput(profileInput, fields.texts("name", "description")),
      portrait,
    );
    return { notice: t("common.saved") };
  });
}
