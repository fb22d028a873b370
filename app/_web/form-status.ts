// Next gives an action no say in its answer's status, so the gate lends it the response.
import { AsyncLocalStorage } from "node:async_hooks";
import type { ServerResponse } from "node:http";
import type { Refusal } from "@/lib/refusal";
import { retryAfter } from "@/lib/server/site/rates";

// Shared by every bundle in the process.
const shared = globalThis as { bitacoraResponse?: AsyncLocalStorage<ServerResponse> };
const current = (shared.bitacoraResponse ??= new AsyncLocalStorage());

export function lendResponse(response: ServerResponse, work: () => Promise<void>): Promise<void> {
  return current.run(response, work);
}

/** Makes the answer to a form a 429 if it met a rate limit. The answer still holds the form, with what was typed. */
export function markTooMany(refusal: Refusal): void {
  const response = current.getStore();
  if (!response || response.headersSent || refusal.kind !== "tooMany") return;
  response.setHeaders(new Map(Object.entries(retryAfter(refusal))));
  // Next assigns its own status later on.
  Object.defineProperty(response, "statusCode", { get: () => 429, set: () => undefined });
}
