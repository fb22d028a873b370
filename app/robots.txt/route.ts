import { paths } from "@/lib/paths";
import { publicUrl } from "@/lib/server/site/settings";

export const dynamic = "force-dynamic";

// Only what is costly to make. A crawler must be let into an unlisted page to learn that it is not to be indexed.
const COSTLY = ["book.epub", "book.md", "book.html", "ledger.json", "search"] as const;

export function GET(): Response {
  const closed = ["/api/", ...COSTLY.map((page) => paths.campaign("*", page))];
  const lines = [
    "User-agent: *",
    ...closed.map((path) => `Disallow: ${path}`),
    "",
    `Sitemap: ${publicUrl(paths.sitemap)}`,
  ];
  return new Response(`${lines.join("\n")}\n`, { headers: { "Content-Type": "text/plain; charset=utf-8" } });
}
