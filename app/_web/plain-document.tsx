import type { ReactNode } from "react";
import { PageDrawn, PageFallback } from "@/components/ui/page-fallback";
import { PageScript } from "@/components/ui/page-script";
import { htmlOf } from "@/components/ui/ready-html";
import { startTimes, TIME_FORMAT } from "@/components/ui/time";
import { documentFor } from "./document";
import { SITE_NAME } from "./install";
import { ICON, type PageMetadata } from "./metadata";
import type { PlainRequest } from "./plain-pages";
import type { Onlooker } from "./visitor";

// These serve only the pages that React runs.
const DONE_WITHOUT = [PageScript, PageFallback, PageDrawn];

/** A whole page without Next's scripts, or null if any of it needs them. */
export async function plainDocument(
  onlooker: Onlooker,
  { nonce, stylesheets }: PlainRequest,
  metadata: PageMetadata,
  page: ReactNode,
): Promise<string | null> {
  const script = `(${startTimes})(${JSON.stringify(onlooker.locale)},${JSON.stringify(TIME_FORMAT)})`;
  const head = (
    <>
      <meta charSet="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      {stylesheets.map((href) => (
        <link key={href} rel="stylesheet" href={href} />
      ))}
      <MetadataTags {...metadata} />
      <script type="module" nonce={nonce} dangerouslySetInnerHTML={{ __html: script }} />
    </>
  );
  const html = htmlOf(await documentFor(onlooker, page, head), DONE_WITHOUT);
  return html && `<!DOCTYPE html>${html}`;
}

function MetadataTags({ title, description, robots, alternates, openGraph }: PageMetadata): ReactNode {
  const { siteName, images, ...preview } = openGraph ?? {};
  return (
    <>
      <title>{`${title} · ${SITE_NAME}`}</title>
      {description && <meta name="description" content={description} />}
      <meta name="robots" content={robots?.index ? "index" : "noindex"} />
      {alternates?.types["application/atom+xml"].map(({ url, title }) => (
        <link key={url} rel="alternate" type="application/atom+xml" href={url} title={title} />
      ))}
      {Object.entries({ ...preview, site_name: siteName, image: images?.[0] }).map(
        ([name, content]) => content && <meta key={name} property={`og:${name}`} content={content} />,
      )}
      <link rel="icon" href={ICON} />
    </>
  );
}
