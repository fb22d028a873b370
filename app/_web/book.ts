import { inItsLanguage } from "@/components/book/words";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { editionInput } from "@/lib/server/book/open";
import { type BookFormat, downloadBook } from "@/lib/server/book/volume";
import { type Feed, feedInput } from "@/lib/server/feeds/feed";
import { parseInput } from "@/lib/server/input";
import { sendFeed } from "./atom";
import { downloadRoute } from "./download";
import { route, type Route } from "./route";

export function bookRoute(format: BookFormat): Route {
  return downloadRoute(async ({ viewer, id, query }) =>
    downloadBook(viewer, id, parseInput(editionInput, query), format, inItsLanguage),
  );
}

export function feedRoute(getFeed: (viewer: Viewer, id: string, key?: string) => Promise<Feed>): Route {
  return route(async ({ viewer, id, query, request }) =>
    sendFeed(await getFeed(viewer, id, parseInput(feedInput, query).key), request.headers),
  );
}
