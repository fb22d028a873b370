"use client";

import { type ReactNode, useSyncExternalStore } from "react";
import en from "@/messages/en/faults.json";
import es from "@/messages/es/faults.json";

const never = (): (() => void) => () => undefined;

/** Drawn only in the browser, inside a layout that has found out the reader's language. */
export default function PageError(): ReactNode {
  // The layout is drawn together with this, so its language is there only when React looks again, afterwards.
  const words = useSyncExternalStore(never, () => document.documentElement.lang) === "es" ? es : en;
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
