import { inItsLanguage } from "@/components/book/words";
import { ATOM_TYPE, writeAtom } from "@/lib/server/feeds/atom";
import type { Feed } from "@/lib/server/feeds/feed";
import { digest } from "@/lib/server/site/random";

/** The tag is a digest of what is sent, so it changes with nothing else. */
export async function sendFeed(feed: Feed, sent: Headers): Promise<Response> {
  const atom = await writeAtom(feed, inItsLanguage(feed.campaign));
  const tag = `"${digest(atom)}"`;
  const headers = { "Content-Type": `${ATOM_TYPE}; charset=utf-8`, "Cache-Control": "private, no-cache", ETag: tag };
  const fresh = sent.get("if-none-match")?.includes(tag);
  return new Response(fresh ? null : atom, { status: fresh ? 304 : 200, headers });
}
