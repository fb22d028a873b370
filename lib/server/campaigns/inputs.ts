import { z } from "zod";
import { LOCALES } from "@/lib/locales";
import { HINT_KINDS } from "@/lib/narration/style";
import { DIALOGUES } from "@/lib/narration/style";
import { ROLES } from "@/lib/policy/seat";
import { VISIBILITIES } from "@/lib/policy/sight";
import { RATINGS } from "@/lib/ratings";
import { SYSTEM_IDS } from "@/lib/rules/registry";
import { line, paragraphs } from "@/lib/server/input";

const basics = {
  title: line(120).min(1),
  visibility: z.enum(VISIBILITIES),
  synopsis: paragraphs(4000).default(""),
};

export const campaignInput = z.object({ ...basics, system: z.enum(SYSTEM_IDS), language: z.enum(LOCALES).optional() });

/** What a table expects of its players. Whatever is left out stays as it is. */
export const termsInput = z
  .object({
    pace: z.int().min(1).max(50).nullable().describe("Posts a week"),
    openSeats: z.int().min(0).max(50),
    rating: z.enum(RATINGS).nullable(),
    limits: paragraphs(2000).describe("What the table keeps out of its story"),
  })
  .partial();

export const campaignSettingsInput = z.object({
  ...basics,
  language: z.enum(LOCALES),
  gmTitle: line(40),
  houseStyle: paragraphs(4000),
  dialogue: z.enum(DIALOGUES),
  guess: z.boolean(),
  hints: z.array(z.enum(HINT_KINDS)),
  holdPosts: z.boolean(),
  houseRules: z.record(z.string(), z.unknown()),
});

export const roleInput = z.object({ role: z.enum(ROLES) });

export type TermsInput = z.output<typeof termsInput>;
export type CampaignInput = z.output<typeof campaignInput>;
export type CampaignSettingsInput = z.output<typeof campaignSettingsInput>;
