import { z } from "zod";
import { id, line } from "@/lib/server/input";
import { rollInput } from "@/lib/server/rolls/inputs";

export const actionRequestInput = z.object({
  action: id.describe("An id from the scene's list of actions"),
  characterId: id.nullish().describe("Who acts. None for a GM's actions on the whole table"),
  values: z.record(z.string(), z.unknown()).default({}).describe("For the action's fields"),
  override: line(200).default("").describe("For GMs: the reason for letting through an action that breaks a rule"),
});

export const actionInput = actionRequestInput.extend(
  rollInput.pick({ nonce: true, salt: true, audience: true, hidden: true, postId: true }).shape,
);

export const decisionInput = z.object({ step: id.describe("The step that the roll paused at"), option: id });

export type ActionRequestInput = z.output<typeof actionRequestInput>;
export type ActionInput = z.output<typeof actionInput>;
export type DecisionInput = z.output<typeof decisionInput>;
