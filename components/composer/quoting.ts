import type { Draft } from "@/lib/drafts";
import { type Audience, intersection } from "@/lib/policy/audience";

export interface Quotation {
  markup: string;
  /** The widest audience that may be shown it. */
  audience: Audience;
}

/** Adds a quotation to a draft, and narrows the draft to those who may see it. */
export function withQuotation(draft: Draft, quotation: Quotation | null): Draft {
  if (!quotation || draft.text.includes(quotation.markup.trim())) return draft;
  const text = draft.text.trim() ? `${draft.text.trimEnd()}\n\n${quotation.markup}` : quotation.markup;
  return { ...draft, text, audience: intersection(draft.audience, quotation.audience) };
}
