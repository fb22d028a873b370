import { inItsLanguage } from "@/components/book/words";
import { ATOM_TYPE, writeAtom } from "@/lib/server/feeds/atom";
import type { Feed } from "@/lib/server/feeds/feed";
import { digest } from "@/lib/server/site/random";
import { revalidated } from "./http";

/** The tag is a digest of what is sent, so it changes with nothing else. */
export async function sendFeed(feed: Feed, sent: Headers): Promise<Response> {
  const atom = await writeAtom(feed, inItsLanguage(feed.campaign));
  return revalidated(sent, atom, `${ATOM_TYPE}; charset=utf-8`, digest(atom));
}
