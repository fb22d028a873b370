import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import Negotiator from "negotiator";

export function takesGzip(request: IncomingMessage): boolean {
  return new Negotiator(request).encoding(["gzip", "identity"]) === "gzip";
}

/** Compressed and framed as Next would send it. */
export async function sendPage(
  request: IncomingMessage,
  response: ServerResponse,
  headers: OutgoingHttpHeaders,
  body: Buffer,
): Promise<void> {
  const zipped = takesGzip(request);
  const sent = zipped ? await promisify(gzip)(body) : body;
  response.writeHead(200, { ...headers, ...(zipped && { "content-encoding": "gzip" }) }).end(sent);
}
