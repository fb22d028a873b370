"use client";

import type { ReactNode } from "react";
import { BARE_STYLE } from "@/components/site/bare-style";
import en from "@/messages/en/faults.json";
import es from "@/messages/es/faults.json";

/** For a failure of the layout, which is what finds out the reader's language. */
export default function SiteError(): ReactNode {
  return (
    <html lang="en">
      <body>
        <title>Bitácora</title>
        <style>{BARE_STYLE}</style>
        <header>Bitácora</header>
        <main role="alert">
          <p>{en.pageFailed}</p>
          <p lang="es">{es.pageFailed}</p>
        </main>
      </body>
    </html>
  );
}
