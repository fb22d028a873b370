"use client";

// When a page fails or calls `notFound()`, Next sends an empty body and draws what it has to say with a script. Only HTML
// inserted by hand outlives that, so this inserts some whenever the server ends a render without having drawn a page.
import { useServerInsertedHTML } from "next/navigation";
import { createContext, type ReactNode, use, useState } from "react";
import { lentResponse } from "./lent-response";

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

interface Props {
  notFound?: ReactNode;
  failure: ReactNode;
  children: ReactNode;
}

export function PageFallback({ notFound, failure, children }: Props): ReactNode {
  // A page can fail after it has begun to be drawn, so a failure has a slot of its own.
  const [[slot, failureSlot]] = useState(() => [new Slot(), new Slot()] as const);
  useServerInsertedHTML(() => {
    const failed = lentResponse()?.statusCode === 500;
    return (
      (failed ? failureSlot : slot).take() && (
        <noscript>
          <style>{STYLE}</style>
          {failed ? failure : notFound}
        </noscript>
      )
    );
  });
  return <PageSlot value={slot}>{children}</PageSlot>;
}

export function PageDrawn(): ReactNode {
  use(PageSlot)?.take();
  return null;
}
