import type { RefusalKind } from "@/lib/refusal";
import { refusalFor } from "@/lib/server/site/log";
import { retryAfter } from "@/lib/server/site/rates";
import { refusalMessage } from "@/messages/translate";
import type { T } from "@/messages/translate";

const STATUSES: Record<RefusalKind, number> = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  missing: 404,
  conflict: 409,
  tooLarge: 413,
  tooMany: 429,
  failed: 500,
  unavailable: 503,
};

const REFUSAL_HEADERS: Partial<Record<RefusalKind, Record<string, string>>> = {
  unauthenticated: { "WWW-Authenticate": "Bearer" },
  // What is left unread of the body would stall the connection's next request.
  tooLarge: { Connection: "close" },
  unavailable: { "Retry-After": "10" },
};

export const UNCACHED = { "Cache-Control": "private, no-store" };

export function json(body: unknown, status = 200, headers: Record<string, string> = {}): Response {
  return Response.json(body, { status, headers: { ...UNCACHED, ...headers } });
}

/** For what a browser may keep, but must ask about each time, since who may see it can change. */
export function revalidated(sent: Headers, body: BodyInit, type: string, version: string): Response {
  const headers = { "Content-Type": type, "Cache-Control": "private, no-cache", ETag: `"${version}"` };
  const fresh = sent.get("if-none-match")?.includes(headers.ETag);
  return new Response(fresh ? null : body, { status: fresh ? 304 : 200, headers });
}

/** Runs a route, and answers a refusal or a failure as a JSON error. */
export async function respond(t: T, route: () => Promise<Response>): Promise<Response> {
  try {
    return await route();
  } catch (error) {
    const refusal = refusalFor(error);
    const { code, field, kind } = refusal;
    const message = refusalMessage(refusal, t);
    const body = { error: { code, message: field ? `${field}: ${message}` : message, field } };
    return json(body, STATUSES[kind], { ...REFUSAL_HEADERS[kind], ...retryAfter(refusal) });
  }
}
