import serifItalic from "@fontsource-variable/literata/files/literata-latin-wght-italic.woff2?url";
import serif from "@fontsource-variable/literata/files/literata-latin-wght-normal.woff2?url";
import sans from "@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2?url";
import display from "@fontsource/im-fell-english-sc/files/im-fell-english-sc-latin-400-normal.woff2?url";
import type { ReactNode } from "react";

const FONTS = [serif, sans, display, serifItalic];

// Written by hand, because React would move them to the head.
const IN_BODY = FONTS.map((href) => `<link rel="preload" as="font" crossorigin href="${href}">`).join("");

/**
 * An optional font is used only if it is at hand when the page is first drawn, so each is asked for early. For those
 * asked for in the head, Chromium holds the page blank for up to 1.5 s. A phone is spared that: its first page may be
 * in its own faces.
 */
export function FontLinks(): ReactNode {
  return (
    <>
      {FONTS.map((href) => (
        <link key={href} rel="preload" as="font" crossOrigin="" href={href} media="(pointer: fine)" />
      ))}
      <div hidden dangerouslySetInnerHTML={{ __html: IN_BODY }} />
    </>
  );
}
