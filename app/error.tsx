"use client";

import type { ReactNode } from "react";
import en from "@/messages/en/faults.json";
import es from "@/messages/es/faults.json";

/** Drawn only in the browser, inside a layout that has found out the reader's language. */
export default function PageError(): ReactNode {
  const words = document.documentElement.lang === "es" ? es : en;
  return (
    <div className="page max-w-md">
      <title>{words.pageFailedTitle}</title>
      <h1 className="text-3xl">{words.pageFailedTitle}</h1>
      <p role="alert">{words.pageFailed}</p>
      <button type="button" className="button primary self-start" onClick={() => location.reload()}>
        {words.reload}
      </button>
    </div>
  );
}
