import { invalid, Refusal } from "@/lib/refusal";
import { savedText } from "@/lib/saved-text";

const MAX_BODY_MEGABYTES = 4;
const MAX_BODY_BYTES = MAX_BODY_MEGABYTES * 1024 * 1024;
// A client that is still sending may never read its answer, so this much of an oversized body is let through unkept.
const MAX_DISCARDED_BYTES = 16 * MAX_BODY_BYTES;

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
