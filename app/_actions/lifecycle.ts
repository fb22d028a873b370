"use server";

import { handleForm } from "@/app/_web/form";
import type { FormState } from "@/components/ui/form-state";
import { paths } from "@/lib/paths";
import { handCampaign, successionInput } from "@/lib/server/campaigns/members";
import { setState, stateInput } from "@/lib/server/campaigns/state";
import { handCharacter } from "@/lib/server/handover/hand-character";
import { handoverInput } from "@/lib/server/handover/plan";
import { parseInput } from "@/lib/server/input";

export async function setStateAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields }) => {
    const id = fields.text("id");
    await setState(viewer, id, parseInput(stateInput, fields.texts("state")).state);
    return { goTo: paths.campaign(id) };
  });
}

export async function handCampaignAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields }) => {
    const id = fields.text("id");
    const input = parseInput(successionInput, fields.texts("accountId", "stayAs"));
    await handCampaign(viewer, id, input);
    return { goTo: input.stayAs === "none" ? paths.home : paths.campaign(id) };
  });
}

export async function handCharacterAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields }) => {
    const id = fields.text("id");
    await handCharacter(viewer, id, parseInput(handoverInput, fields.texts("to", "warning")));
    return { goTo: paths.character(id) };
  });
}
