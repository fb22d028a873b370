import { inItsLanguage } from "@/components/book/words";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { editionInput } from "@/lib/server/book/open";
import { type BookFormat, downloadBook } from "@/lib/server/book/volume";
import { type Feed, feedInput } from "@/lib/server/feeds/feed";
import { parseInput } from "@/lib/server/input";
import { sendFeed } from "./atom";
import { downloadRoute } from "./download";
import { respond } from "./http";
import { visitor } from "./visitor";

type Route = ReturnType<typeof downloadRoute>;

export function bookRoute(format: BookFormat): Route {
  return downloadRoute(async ({ viewer }, id, query) =>
    downloadBook(viewer, id, parseInput(editionInput, Object.fromEntries(query)), format, inItsLanguage),
  );
}

export function feedRoute(getFeed: (viewer: Viewer, id: string, key?: string) => Promise<Feed>): Route {
  return async (request, { params }) => {
    const { viewer, t } = await visitor();
    return respond(t, async () => {
      const { key } = parseInput(feedInput, Object.fromEntries(new URL(request.url).searchParams));
      return sendFeed(await getFeed(viewer, (await params).id ?? "", key), request.headers);
    });
  };
}
