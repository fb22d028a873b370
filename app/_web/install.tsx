import type { ReactNode } from "react";
import type { Locale } from "@/lib/locales";

export const SITE_NAME = "Bitácora";
/** The header's, which a phone's own bar takes. */
export const HULL_COLOUR = "#17293d";

/** What a phone needs to put the site on its home screen. React moves these to the head. */
export function InstallTags({ locale }: { locale: Locale }): ReactNode {
  return (
    <>
      <link rel="manifest" href={`/manifest.webmanifest?lang=${locale}`} />
      <link rel="apple-touch-icon" href="/apple-touch-icon.png" />
      <meta name="theme-color" content={HULL_COLOUR} />
    </>
  );
}
