import { x } from "xastscript";
import { xmlDocument } from "@/lib/server/book/xml";
import { publicUrl } from "@/lib/server/site/settings";
import { listPublicPages } from "@/lib/server/site/sitemap";

export const dynamic = "force-dynamic";

export async function GET(): Promise<Response> {
  const urls = (await listPublicPages()).map((path) => x("url", {}, x("loc", publicUrl(path))));
  return new Response(xmlDocument(x("urlset", { xmlns: "http://www.sitemaps.org/schemas/sitemap/0.9" }, urls)), {
    headers: { "Content-Type": "application/xml; charset=utf-8" },
  });
}
