import { randomBytes } from "node:crypto";
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { sendPage } from "./send-page";

const OF_ONE_ANSWER = new Set(["content-encoding", "content-length", "content-security-policy", "etag"]);
// Next keys the parts of a page's head with a random id of its own.
const RENDER_ID = /(?<=\["\$","\$\w+",")[\w-]{21}(?=[mv]",\{)/g;
const RENDER_ID_LENGTH = 21;
// A payload that tells of a failure has status 200 too.
const FAILURE = /:E\{\\?"digest/;

/** A page as it was sent, less the random values that were its request's alone. */
export interface Recording {
  headers: OutgoingHttpHeaders;
  body: Buffer;
  /** For each of those values, where it stood. The last is Next's own. */
  blanks: number[][];
}

/** For the log. */
export const replayed = new WeakSet<ServerResponse>();

/** Listens in on an answer, which goes out as it would have. Null unless it is a whole page that may be sent again. */
export async function record(response: ServerResponse, values: string[]): Promise<Recording | null> {
  const chunks: Uint8Array[] = [];
  for (const method of ["write", "end"] as const) {
    const send = response[method] as (...given: unknown[]) => unknown;
    Object.assign(response, {
      [method](chunk: unknown, ...rest: unknown[]) {
        if (typeof chunk === "string" || chunk instanceof Uint8Array) chunks.push(Buffer.from(chunk));
        return send.call(response, chunk, ...rest);
      },
    });
  }
  await new Promise((resolve) => response.once("close", resolve));
  if (!response.writableFinished || response.statusCode !== 200 || response.hasHeader("set-cookie")) return null;

  const sent = Buffer.concat(chunks);
  const body = response.hasHeader("content-encoding") ? await promisify(gunzip)(sent) : sent;
  const headers = Object.fromEntries(
    Object.entries(response.getHeaders()).filter(([name]) => !OF_ONE_ANSWER.has(name)),
  );
  const text = body.toString("latin1");
  if (FAILURE.test(text)) return null;
  const patterns = [...values.map((value) => new RegExp(value, "g")), RENDER_ID];
  return { headers, body, blanks: patterns.map((pattern) => Array.from(text.matchAll(pattern), ({ index }) => index)) };
}

/** With this request's own values, so that nothing in it tells a kept page from a new one. */
export function replay(
  request: IncomingMessage,
  response: ServerResponse,
  recording: Recording,
  values: string[],
): Promise<void> {
  replayed.add(response);
  const body = Buffer.from(recording.body);
  const renderId = randomBytes(RENDER_ID_LENGTH).toString("base64url").slice(0, RENDER_ID_LENGTH);
  for (const [index, places] of recording.blanks.entries())
    for (const at of places) body.write(values[index] ?? renderId, at, "latin1");
  return sendPage(request, response, recording.headers, body);
}
