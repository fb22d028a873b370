import { expect } from "vitest";
import { verifyLedgerBytes } from "@/lib/ledger/verify";
import type { Role } from "@/lib/policy/seat";
import type { Person, Viewer } from "@/lib/server/accounts/viewer";
import { createCampaign, updateCampaign } from "@/lib/server/campaigns/commands";
import { campaignInput, campaignSettingsInput } from "@/lib/server/campaigns/inputs";
import { getCampaign } from "@/lib/server/campaigns/queries";
import { characterInput, createCharacter } from "@/lib/server/characters/commands";
import { parseInput } from "@/lib/server/input";
import { acceptInvite, createInvite, inviteInput } from "@/lib/server/invites/invites";
import { exportLedger } from "@/lib/server/ledger/export";
import { createScene, sceneInput } from "@/lib/server/scenes/commands";
import { ana, bruno, gm, guest, reader } from "./cast";

/** A public RyF campaign with the cast seated, the characters Irene and Tomás, and one open scene. */
export async function makeTable(campaign = {}) {
  const input = { title: "The Salt Road", system: "ryf", visibility: "public", ...campaign };
  const campaignId = await createCampaign(gm, parseInput(campaignInput, input), "en");
  await seat(campaignId, ana, "player");
  await seat(campaignId, bruno, "player");
  await seat(campaignId, reader, "reader");
  return {
    campaignId,
    irene: await makeCharacter(ana, campaignId, "Irene"),
    tomas: await makeCharacter(bruno, campaignId, "Tomás"),
    sceneId: await makeScene(campaignId),
  };
}

export async function seat(campaignId: string, person: Person, role: Role) {
  await acceptInvite(person, (await createInvite(gm, campaignId, parseInput(inviteInput, { role }))).code);
}

export function makeCharacter(owner: Viewer, campaignId: string, name: string, more = {}) {
  return createCharacter(owner, campaignId, parseInput(characterInput, { name, ...more }));
}

export function makeScene(campaignId: string, more = {}) {
  return createScene(gm, campaignId, parseInput(sceneInput, { title: "The quay", ...more }));
}

export async function changeSettings(campaignId: string, changes: object) {
  const { campaign } = await getCampaign(gm, campaignId);
  const input = { ...campaign, houseRules: campaign.rules.settings, ...changes };
  await updateCampaign(gm, campaignId, parseInput(campaignSettingsInput, input));
}

/** Verifies the ledger as the viewer would download it. */
export async function ledgerReport(viewer: Viewer, campaignId: string) {
  return verifyLedgerBytes(Buffer.from(JSON.stringify(await exportLedger(viewer, campaignId))));
}

export async function expectSoundLedger(campaignId: string, viewers: Viewer[] = [gm, ana, bruno, guest]) {
  for (const viewer of viewers) {
    expect((await ledgerReport(viewer, campaignId)).problems, viewer?.name ?? "guest").toEqual([]);
  }
}
