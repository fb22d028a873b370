import serifItalic from "@fontsource-variable/literata/files/literata-latin-wght-italic.woff2?url";
import serif from "@fontsource-variable/literata/files/literata-latin-wght-normal.woff2?url";
import sans from "@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2?url";
import display from "@fontsource/im-fell-english-sc/files/im-fell-english-sc-latin-400-normal.woff2?url";
import type { ReactNode } from "react";
import { preload } from "react-dom";

const FONTS = [serif, sans, display, serifItalic];

// Written by hand, because React would move them to the head.
const IN_BODY = FONTS.map((href) => `<link rel="preload" as="font" crossorigin href="${href}">`).join("");

/**
 * An optional font is used only if it is at hand when the page is first drawn, so each is asked for early. For those
 * asked for in the head, Chromium holds the page blank for up to 1.5 s. A phone is spared that: its first page may be
 * in its own faces.
 */
export function FontLinks(): ReactNode {
  for (const href of FONTS) preload(href, { as: "font", crossOrigin: "", media: "(pointer: fine)" });
  return <div hidden dangerouslySetInnerHTML={{ __html: IN_BODY }} />;
}
