import type { MetadataRoute } from "next";
import { localeFor } from "@/app/_web/locale";
import { HULL_COLOUR, SITE_NAME } from "@/app/_web/install";
import { paths } from "@/lib/paths";
import { translatorFor } from "@/messages";

/** A browser asks for this without its cookies, so the page's link to it names the language. */
export function GET({ url, headers }: Request): Response {
  const lang = localeFor(new URL(url).searchParams.get("lang") ?? undefined, headers.get("accept-language"));
  const manifest: MetadataRoute.Manifest = {
    id: paths.home,
    start_url: paths.home,
    name: SITE_NAME,
    short_name: SITE_NAME,
    description: translatorFor(lang)("book.siteDescription"),
    lang,
    display: "standalone",
    theme_color: HULL_COLOUR,
    background_color: HULL_COLOUR,
    icons: [
      { src: "/icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "/icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "/icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  };
  return Response.json(manifest, { headers: { "Content-Type": "application/manifest+json" } });
}
