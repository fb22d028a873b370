import { invalid, Refusal, type RefusalKind } from "@/lib/refusal";
import { savedText } from "@/lib/saved-text";
import { refusalFor } from "@/lib/server/site/log";
import { retryAfter } from "@/lib/server/site/rates";
import { refusalMessage } from "@/messages";
import type { T } from "@/messages/translate";

const MAX_BODY_MEGABYTES = 4;
const MAX_BODY_BYTES = MAX_BODY_MEGABYTES * 1024 * 1024;
// A client that is still sending may never read its answer, so this much of an oversized body is let through unkept.
const MAX_DISCARDED_BYTES = 16 * MAX_BODY_BYTES;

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

/** Keeps nothing past the limit, whatever length the request claims. An empty body is an empty object. */
export async function readJson(request: Request): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of bytesFrom(request.body)) {
    size += chunk.length;
    if (size <= MAX_BODY_BYTES) chunks.push(chunk);
    if (size > MAX_DISCARDED_BYTES) break;
  }
  if (size > MAX_BODY_BYTES) throw new Refusal("tooLarge", "bodyTooLarge", { limit: MAX_BODY_MEGABYTES });
  try {
    const text = savedText(Buffer.concat(chunks));
    return text.trim() === "" ? {} : JSON.parse(text);
  } catch {
    return invalid("notJson");
  }
}

/** A request's body, as it arrives. */
export async function* bytesFrom(body: ReadableStream<Uint8Array> | null): AsyncGenerator<Uint8Array> {
  const reader = body?.getReader();
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) yield next.value;
}
