import { bookWords } from "@/components/book/words";
import type { Viewer } from "@/lib/server/accounts/viewer";
import type { WordsFor } from "@/lib/server/book/markup/words";
import { editionInput } from "@/lib/server/book/open";
import { type BookFormat, downloadBook } from "@/lib/server/book/volume";
import { ATOM_TYPE, writeAtom } from "@/lib/server/feeds/atom";
import { type Feed, feedInput } from "@/lib/server/feeds/feed";
import { parseInput } from "@/lib/server/input";
import { digest } from "@/lib/server/site/random";
import { translatorFor } from "@/messages";
import { downloadRoute } from "./download";
import { respond } from "./http";
import { visitor } from "./visitor";

type Route = ReturnType<typeof downloadRoute>;

/** A book or a feed is in its campaign's language, whoever asks for it. */
export const inItsLanguage: WordsFor = (campaign) => bookWords({ campaign, t: translatorFor(campaign.language) });

export function bookRoute(format: BookFormat): Route {
  return downloadRoute(async ({ viewer }, id, query) =>
    downloadBook(viewer, id, parseInput(editionInput, Object.fromEntries(query)), format, inItsLanguage),
  );
}

/** The tag is a digest of what is sent, so it changes with nothing else. */
export async function sendFeed(feed: Feed, knownTags?: string | null): Promise<Response> {
  const atom = await writeAtom(feed, inItsLanguage(feed.campaign));
  const tag = `"${digest(atom)}"`;
  const headers = { "Content-Type": `${ATOM_TYPE}; charset=utf-8`, "Cache-Control": "private, no-cache", ETag: tag };
  const fresh = knownTags?.includes(tag);
  return new Response(fresh ? null : atom, { status: fresh ? 304 : 200, headers });
}

export function feedRoute(getFeed: (viewer: Viewer, id: string, key?: string) => Promise<Feed>): Route {
  return async (request, { params }) => {
    const { viewer, t } = await visitor();
    return respond(t, async () => {
      const { key } = parseInput(feedInput, Object.fromEntries(new URL(request.url).searchParams));
      return sendFeed(await getFeed(viewer, (await params).id ?? "", key), request.headers.get("if-none-match"));
    });
  };
}
