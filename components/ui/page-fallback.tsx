"use client";

// When a page calls `notFound()`, Next sends an empty body and draws the not-found page with a script. Only HTML
// inserted by hand outlives that, so this inserts some whenever the server ends a render without having drawn a page.
import { useServerInsertedHTML } from "next/navigation";
import { createContext, type ReactNode, use, useState } from "react";

// Next's empty page has no stylesheet either.
const STYLE =
  ":root{color-scheme:light dark}body{font:1.125rem/1.5 Georgia,serif;max-width:30rem;margin:auto;padding:1rem}";

class Slot {
  private taken = false;

  /** True for the first to ask. */
  take(): boolean {
    const wasFree = !this.taken;
    this.taken = true;
    return wasFree;
  }
}

const PageSlot = createContext<Slot | null>(null);

export function PageFallback({ fallback, children }: { fallback: ReactNode; children: ReactNode }): ReactNode {
  const [slot] = useState(() => new Slot());
  useServerInsertedHTML(
    () =>
      slot.take() && (
        <noscript>
          <style>{STYLE}</style>
          {fallback}
        </noscript>
      ),
  );
  return <PageSlot value={slot}>{children}</PageSlot>;
}

export function PageDrawn(): ReactNode {
  use(PageSlot)?.take();
  return null;
}
