import { z } from "zod";
import { id, retryKey, wholeNumber } from "@/lib/server/input";
import { reason, salt } from "@/lib/server/rolls/inputs";
import { storableText } from "@/lib/text";

export const callInput = z.object({
  key: retryKey,
  salt,
  reason: reason.min(1),
  sides: z
    .array(
      z.object({
        characterId: id,
        formula: z.string().overwrite(storableText).default(""),
        score: z.string().max(200).nullish().describe("In place of a formula: a score from the sheet"),
        modifier: wholeNumber.default(0),
      }),
    )
    .min(1, "nobodyCalled")
    .max(50),
  difficulty: wholeNumber.nullish(),
  secretDifficulty: z.boolean().default(false),
  opposed: z.boolean().default(false).describe("The sides roll against each other, with no difficulty"),
  private: z.boolean().default(false).describe("Only those called and the GMs see the call and its rolls"),
});

export type CallInput = z.output<typeof callInput>;
