import { AsyncLocalStorage } from "node:async_hooks";
import type { ServerResponse } from "node:http";
import { lending, lentResponse } from "@/components/ui/lent-response";
import type { Refusal } from "@/lib/refusal";
import { retryAfter } from "@/lib/server/site/rates";

export function lendResponse(response: ServerResponse, work: () => Promise<void>): Promise<void> {
  return (lending.bitacoraResponse ??= new AsyncLocalStorage()).run(response, work);
}

/** Makes the answer to a form a 429 if it met a rate limit. The answer still holds the form, with what was typed. */
export function markTooMany(refusal: Refusal): void {
  const response = lentResponse();
  if (!response || response.headersSent || refusal.kind !== "tooMany") return;
  response.setHeaders(new Map(Object.entries(retryAfter(refusal))));
  // Next assigns its own status later on.
  Object.defineProperty(response, "statusCode", { get: () => 429, set: () => undefined });
}
