import { z } from "zod";
import { id, line, paragraphs } from "@/lib/server/input";

export const SIGN_UP_MODES = ["open", "invitation", "closed"] as const;
const ACCOUNT_ACTS = ["suspend", "reinstate", "appoint", "demote"] as const;
export const TAKEDOWN_KINDS = ["post", "portrait", "description", "campaign"] as const;

export type SignUpMode = (typeof SIGN_UP_MODES)[number];
export type AccountAct = (typeof ACCOUNT_ACTS)[number];
export type TakedownKind = (typeof TAKEDOWN_KINDS)[number];

export const reasonInput = z.object({ reason: paragraphs(2000).min(1) });

export const reportInput = reasonInput.extend({
  revision: z.int().min(1).optional().describe("Its number in the post's history. By default, the text that stands"),
});
export const settlementInput = reasonInput.extend({
  takeDown: z.enum(["nothing", "post", "campaign"]).describe("`nothing` dismisses the report"),
});
export const takedownInput = reasonInput.extend({
  kind: z.enum(TAKEDOWN_KINDS),
  subject: line(500).min(1).describe("The id or the address of the post, character or campaign"),
});
export const accountActInput = reasonInput.extend({ act: z.enum(ACCOUNT_ACTS) });
export const signUpsInput = reasonInput.extend({ mode: z.enum(SIGN_UP_MODES) });

export const pageInput = z.object({ after: id.optional().describe("The `next` of the page before") });
export const reportsInput = pageInput.extend({ state: z.enum(["open", "upheld"]).default("open") });
export const accountsInput = pageInput.extend({ name: line(40).default("").describe("Any part of a name") });

export type ReasonInput = z.output<typeof reasonInput>;
export type PageInput = z.output<typeof pageInput>;
