import { z } from "zod";
import { EVERYONE } from "@/lib/policy/audience";
import { audience, id, line, wholeNumber } from "@/lib/server/input";

export const reason = line(200);
export const salt = z
  .string()
  .regex(/^[0-9a-f]{32}$/)
  .optional()
  .describe(
    "Salts the hashes of the free text and secret numbers. Without it the server makes one, and the ledger says so",
  );

export const rollInput = z.object({
  nonce: z
    .string()
    .min(16)
    .max(64)
    .overwrite((text) => text.toWellFormed())
    .describe("Unique in the campaign, and the key for retries"),
  salt,
  reason: reason.default(""),
  formula: z.string().default(""),
  characterId: id.nullish(),
  difficulty: wholeNumber.nullish(),
  plainDice: z.boolean().default(false).describe("Switches off the explosions that the rules add to ordinary dice"),
  audience: audience.default(EVERYONE),
  hidden: z.boolean().default(false).describe("For GMs"),
  secretDifficulty: z.boolean().default(false).describe("For GMs"),
  callId: id.nullish().describe("Answers this call, whose reason, formula, difficulty and audience are used"),
  postId: id.nullish().describe("For GMs: rolls on this post, for its audience"),
});

export const rollChangeInput = z.object({
  difficulty: wholeNumber.nullish(),
  modifier: wholeNumber.optional().describe("Added to the original total; replaces any earlier adjustment"),
  void: z.boolean().optional(),
  step: id.optional().describe("Of an action: the step that the numbers are for, if not its main one"),
});

export const verdictReason = line(1000).default("");

export const rollReviewInput = rollChangeInput.extend({ verdict: z.enum(["approve", "amend"]), reason: verdictReason });

export const revealInput = z.object({ audience });

export type RollInput = z.output<typeof rollInput>;
export type RollChange = z.output<typeof rollChangeInput>;
export type RollReviewInput = z.output<typeof rollReviewInput>;
