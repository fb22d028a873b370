import { z } from "zod";
import { LOCALES } from "@/lib/locales";
import { HINT_KINDS } from "@/lib/narration/style";
import { ROLES } from "@/lib/policy/seat";
import { VISIBILITIES } from "@/lib/policy/sight";
import { SYSTEM_IDS } from "@/lib/rules/registry";
import { line, paragraphs } from "@/lib/server/input";

const basics = {
  title: line(120).min(1),
  visibility: z.enum(VISIBILITIES),
  synopsis: paragraphs(4000).default(""),
};

export const campaignInput = z.object({ ...basics, system: z.enum(SYSTEM_IDS), language: z.enum(LOCALES).optional() });

export const campaignSettingsInput = z.object({
  ...basics,
  language: z.enum(LOCALES),
  gmTitle: line(40),
  houseStyle: paragraphs(4000),
  dialogue: z.enum(["dashes", "quotes"]),
  guess: z.boolean(),
  hints: z.array(z.enum(HINT_KINDS)),
  holdPosts: z.boolean(),
  houseRules: z.record(z.string(), z.unknown()),
});

export const roleInput = z.object({ role: z.enum(ROLES) });

export type CampaignInput = z.output<typeof campaignInput>;
export type CampaignSettingsInput = z.output<typeof campaignSettingsInput>;
