import { sendFeed } from "@/app/_web/atom";
import { sendDownload } from "@/app/_web/download";
import { inItsLanguage } from "@/components/book/words";
import { paths } from "@/lib/paths";
import { keepPlace } from "@/lib/server/book/bookmarks";
import { getBookContents } from "@/lib/server/book/contents";
import { EPUB } from "@/lib/server/book/epub/epub";
import { MARKDOWN } from "@/lib/server/book/markdown/markdown";
import { editionInput } from "@/lib/server/book/open";
import { downloadBook } from "@/lib/server/book/volume";
import { progressInput } from "@/lib/server/downloads/progress";
import { feedUrl } from "@/lib/server/feeds/addresses";
import { ATOM_TYPE } from "@/lib/server/feeds/atom";
import { feedInput, getCampaignFeed, getSceneFeed } from "@/lib/server/feeds/feed";
import { createFeedKey, revokeFeedKey } from "@/lib/server/feeds/keys";
import { type Endpoint, endpoint } from "./endpoint";

const feed = { method: "GET", input: feedInput, produces: ATOM_TYPE } as const;

export const readersEndpoints: Endpoint[] = [
  endpoint(
    { method: "GET", path: "/campaigns/{id}/book", summary: "The book's chapters, and your place in it" },
    async ({ viewer, id }) => {
      const { authors, chapters, place } = await getBookContents(viewer, id);
      return { authors, chapters, place };
    },
  ),
  endpoint({ method: "POST", path: "/posts/{id}/bookmark", summary: "Keep your place in the book" }, ({ viewer, id }) =>
    keepPlace(viewer, id),
  ),
  ...[EPUB, MARKDOWN].map((format) =>
    endpoint(
      {
        method: "GET",
        path: `/campaigns/{id}/book.${format.extension}`,
        summary: "The book as a file",
        input: editionInput.extend(progressInput.shape),
        produces: format.type,
      },
      async ({ viewer, id }, { progress, ...edition }) =>
        sendDownload(await downloadBook(viewer, id, edition, format, inItsLanguage), progress),
    ),
  ),
  endpoint(
    { ...feed, path: "/campaigns/{id}/feed.atom", summary: "A campaign's latest posts" },
    async ({ viewer, id, headers }, { key }) => sendFeed(await getCampaignFeed(viewer, id, key), headers),
  ),
  endpoint(
    { ...feed, path: "/scenes/{id}/feed.atom", summary: "A scene's latest posts" },
    async ({ viewer, id, headers }, { key }) => sendFeed(await getSceneFeed(viewer, id, key), headers),
  ),
  endpoint(
    { method: "POST", path: "/campaigns/{id}/feed-key", summary: "Your personal feed address, made if you have none" },
    async ({ viewer, id }) => {
      const key = await createFeedKey(viewer, id);
      return { key, url: feedUrl(paths.campaign(id, "feed.atom"), key) };
    },
  ),
  endpoint(
    { method: "DELETE", path: "/campaigns/{id}/feed-key", summary: "Revoke your personal feed address" },
    ({ viewer, id }) => revokeFeedKey(viewer, id),
  ),
];
