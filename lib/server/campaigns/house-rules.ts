import { z } from "zod";
import type { Setting } from "@/lib/rules/contract";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { type Campaign, writeCampaign } from "@/lib/server/db/client";
import { parseInput } from "@/lib/server/input";
import { rulesOf, systemOf } from "./conventions";
import { asGm, openCampaign } from "./table";

export const houseRulesInput = z.object({
  houseRules: z.record(z.string(), z.unknown()).describe("Values for some of the rule system's settings"),
});

type HouseRulesInput = z.output<typeof houseRulesInput>;

export async function setHouseRules(viewer: Viewer, campaignId: string, input: HouseRulesInput): Promise<void> {
  const houseRules = checkedHouseRules((await asGm(viewer, openCampaign, campaignId)).campaign, input);
  await writeCampaign(campaignId, (tx) => tx.campaign.update({ where: { id: campaignId }, data: { houseRules } }));
}

/** The campaign's settings with these changes, as they are stored. */
export function checkedHouseRules(campaign: Campaign, { houseRules }: HouseRulesInput): string {
  const shape = Object.fromEntries(systemOf(campaign).settings.map((setting) => [setting.id, settingSchema(setting)]));
  const changed = { houseRules: { ...rulesOf(campaign).settings, ...houseRules } };
  return JSON.stringify(parseInput(z.object({ houseRules: z.strictObject(shape) }), changed).houseRules);
}

function settingSchema(setting: Setting): z.ZodType {
  return setting.type === "boolean" ? z.boolean() : z.int().min(setting.min).max(setting.max);
}
