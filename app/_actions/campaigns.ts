"use server";

import { handleForm } from "@/app/_web/form";
import type { FormState } from "@/components/ui/form-state";
import { paths } from "@/lib/paths";
import { rulesInForce } from "@/lib/rules/resolve";
import { signedIn } from "@/lib/server/accounts/viewer";
import { createCampaign, setFollowing, updateCampaign } from "@/lib/server/campaigns/commands";
import { campaignInput, campaignSettingsInput, roleInput } from "@/lib/server/campaigns/inputs";
import { changeRole, removeMember } from "@/lib/server/campaigns/members";
import { getCampaign } from "@/lib/server/campaigns/queries";
import { parseInput } from "@/lib/server/input";
import { acceptInvite, createInvite, inviteInput, revokeInvite } from "@/lib/server/invites/invites";
import { addSamplesToEmptySite } from "@/lib/server/samples/samples";
import { createScene, firstSceneInput, sceneInput } from "@/lib/server/scenes/commands";

export async function createCampaignAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, locale }) => {
    const input = parseInput(campaignInput, fields.texts("title", "synopsis", "system", "visibility", "language"));
    const { scene: title } = parseInput(firstSceneInput, fields.texts("scene"));
    const id = await createCampaign(viewer, input, locale);
    return {
      goTo: title ? paths.scene(await createScene(viewer, id, parseInput(sceneInput, { title }))) : paths.campaign(id),
    };
  });
}

export async function updateCampaignAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    const { campaign } = await getCampaign(viewer, fields.text("id"));
    const houseRules = rulesInForce(campaign.rules).system.settings.map(({ id, type }) => {
      const name = `houseRules.${id}`;
      return [id, type === "boolean" ? fields.flag(name) : fields.number(name)];
    });
    const input = parseInput(campaignSettingsInput, {
      ...fields.texts("title", "synopsis", "visibility", "language", "gmTitle", "houseStyle", "dialogue"),
      guess: fields.flag("guess"),
      hints: fields.list("hints"),
      holdPosts: fields.flag("holdPosts"),
      houseRules: Object.fromEntries(houseRules),
    });
    await updateCampaign(viewer, campaign.id, input);
    return { notice: t("common.saved") };
  });
}

export async function followAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, ({ viewer, fields }) => setFollowing(viewer, fields.text("id"), fields.flag("following")));
}

export async function createInviteAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields }) => {
    await createInvite(
      viewer,
      fields.text("id"),
      parseInput(inviteInput, { role: fields.text("role"), days: fields.number("days") }),
    );
  });
}

export async function revokeInviteAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, ({ viewer, fields }) => revokeInvite(viewer, fields.text("id"), fields.text("inviteId")));
}

export async function acceptInviteAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields }) => ({
    goTo: paths.campaign(await acceptInvite(viewer, fields.text("code"))),
  }));
}

export async function changeRoleAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields, t }) => {
    const { id, accountId } = fields.texts("id", "accountId");
    await changeRole(viewer, id, accountId, parseInput(roleInput, fields.texts("role")).role);
    return accountId === viewer?.id ? { goTo: paths.campaign(id) } : { notice: t("common.saved") };
  });
}

export async function removeMemberAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer, fields }) => {
    const accountId = fields.text("accountId") || signedIn(viewer).id;
    await removeMember(viewer, fields.text("id"), accountId);
    return accountId === viewer?.id ? { goTo: paths.home } : {};
  });
}

export async function addSamplesAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ viewer }) => {
    await addSamplesToEmptySite(viewer);
    return { goTo: paths.directory };
  });
}
