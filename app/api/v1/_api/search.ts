import { paths } from "@/lib/paths";
import { search, searchInput } from "@/lib/server/search/search";
import type { SearchResult } from "@/lib/server/search/views";
import { publicUrl } from "@/lib/server/site/settings";
import { endpoint } from "./endpoint";

export const searchEndpoints = [
  endpoint(
    { method: "GET", path: "/campaigns/{id}/search", summary: "Search a campaign, latest first", input: searchInput },
    async ({ viewer, id }, input) => {
      const { results, next } = await search(viewer, id, input);
      return { results: results.map(resultAnswer), next };
    },
  ),
];

function resultAnswer({ postId, noteId, sceneId, excerpt }: SearchResult): object {
  let text = "";
  const matches = excerpt.flatMap((piece) => {
    const start = text.length;
    text += piece.text;
    return piece.match ? [{ start, end: text.length }] : [];
  });
  return { postId, noteId, sceneId, url: publicUrl(paths.inScene(sceneId, postId)), excerpt: text, matches };
}
