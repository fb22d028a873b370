import type { Dialogue, TextStyle } from "@/lib/narration/style";
import type { RuleSystem } from "@/lib/rules/contract";
import { ruleSystem, type SystemId } from "@/lib/rules/registry";
import type { Rules } from "@/lib/rules/resolve";
import { settingsInForce } from "@/lib/rules/settings";
import type { Campaign } from "@/lib/server/db/client";

export function systemOf(campaign: Campaign): RuleSystem {
  return ruleSystem(campaign.system as SystemId);
}

export function rulesOf(campaign: Campaign): Rules {
  const system = systemOf(campaign);
  const stored = JSON.parse(campaign.houseRules) as Record<string, unknown>;
  return { system: system.id, version: system.version, settings: settingsInForce(system, stored) };
}

/** How the body of a post in this scene is read. Notes are always read as Markdown. */
export function textStyleOf(campaign: Campaign, scene: { kind: string }): TextStyle {
  return {
    mode: scene.kind === "story" ? "story" : "markdown",
    dialogue: campaign.dialogue as Dialogue,
    guess: campaign.guess,
  };
}
