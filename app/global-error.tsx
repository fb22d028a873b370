"use client";

import type { ReactNode } from "react";
import en from "@/messages/en/faults.json";
import es from "@/messages/es/faults.json";

/** For a failure of the layout, which is what finds out the reader's language. */
export default function SiteError(): ReactNode {
  return (
    <html lang="en">
      <body style={{ font: "1.125rem/1.5 Georgia, serif", maxWidth: "36rem", margin: "auto", padding: "1rem" }}>
        <title>Bitácora</title>
        <main role="alert">
          <p>{en.pageFailed}</p>
          <p lang="es">{es.pageFailed}</p>
        </main>
      </body>
    </html>
  );
}
