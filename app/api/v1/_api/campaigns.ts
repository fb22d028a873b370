import { z } from "zod";
import { paths } from "@/lib/paths";
import { seatsOnOffer } from "@/lib/policy/state";
import { createCampaign } from "@/lib/server/campaigns/commands";
import { campaignInput } from "@/lib/server/campaigns/inputs";
import { listMembers, removeMember } from "@/lib/server/campaigns/members";
import { getCampaignOverview } from "@/lib/server/campaigns/queries";
import type { CampaignView } from "@/lib/server/campaigns/views";
import { characterInput, createCharacter } from "@/lib/server/characters/commands";
import { id as opaqueId } from "@/lib/server/input";
import { acceptInvite, createInvite, inviteInput } from "@/lib/server/invites/invites";
import { exportLedger } from "@/lib/server/ledger/export";
import { createScene, sceneInput, sceneSettingsInput, updateScene } from "@/lib/server/scenes/commands";
import { publicUrl } from "@/lib/server/site/settings";
import { endpoint } from "./endpoint";

export function campaignAnswer(campaign: CampaignView): object {
  const { id, title, synopsis, visibility, language, rules, state, takenDown, pace, rating, limits } = campaign;
  const terms = { pace, openSeats: seatsOnOffer(campaign), rating, limits };
  const url = publicUrl(paths.campaign(id));
  return { id, url, title, synopsis, visibility, language, system: rules.system, state, takenDown, ...terms };
}

export const campaignEndpoints = [
  endpoint(
    { method: "POST", path: "/campaigns", summary: "Start a campaign, as its GM", input: campaignInput },
    async ({ viewer, locale }, input) => {
      const id = await createCampaign(viewer, input, locale);
      return { id, url: publicUrl(paths.campaign(id)) };
    },
  ),
  endpoint(
    { method: "GET", path: "/campaigns/{id}", summary: "A campaign, with its scenes and characters" },
    async ({ viewer, id }) => {
      const { campaign, scenes, characters } = await getCampaignOverview(viewer, id);
      return {
        ...campaignAnswer(campaign),
        role: campaign.role,
        scenes: scenes.map(({ id, title, kind, closed, posts, unread, waiting }) => ({
          id,
          title,
          kind,
          closed,
          posts,
          unread,
          waiting,
        })),
        characters: characters.map(({ id, name, playerName }) => ({ id, name, player: playerName })),
      };
    },
  ),
  endpoint(
    { method: "GET", path: "/campaigns/{id}/members", summary: "The members (GMs)", open: false },
    async ({ viewer, id }) => ({
      members: await listMembers(viewer, id),
    }),
  ),
  endpoint(
    {
      method: "POST",
      path: "/campaigns/{id}/members/remove",
      summary: "Remove a member (GMs), or leave",
      input: z.object({ accountId: opaqueId }),
    },
    ({ viewer, id }, { accountId }) => removeMember(viewer, id, accountId),
  ),
  endpoint(
    { method: "POST", path: "/campaigns/{id}/invites", summary: "Make an invitation link (GMs)", input: inviteInput },
    async ({ viewer, id }, input) => {
      const { code, url, expiresAt } = await createInvite(viewer, id, input);
      return { code, url, expiresAt };
    },
  ),
  endpoint({ method: "POST", path: "/invites/{code}/accept", summary: "Join a campaign" }, async ({ viewer, id }) => ({
    campaignId: await acceptInvite(viewer, id),
  })),
  endpoint(
    { method: "POST", path: "/campaigns/{id}/characters", summary: "Make a character", input: characterInput },
    async ({ viewer, id }, input) => ({ id: await createCharacter(viewer, id, input) }),
  ),
  endpoint(
    { method: "POST", path: "/campaigns/{id}/scenes", summary: "Open a scene (GMs)", input: sceneInput },
    async ({ viewer, id: campaignId }, input) => {
      const id = await createScene(viewer, campaignId, input);
      return { id, url: publicUrl(paths.scene(id)) };
    },
  ),
  endpoint(
    {
      method: "PATCH",
      path: "/scenes/{id}",
      summary: "Rename, close or recast a scene (GMs)",
      input: sceneSettingsInput,
    },
    ({ viewer, id }, input) => updateScene(viewer, id, input),
  ),
  endpoint(
    { method: "GET", path: "/campaigns/{id}/ledger", summary: "The file that `bitacora verify` reads", verbatim: true },
    ({ viewer, id }) => exportLedger(viewer, id),
  ),
];
