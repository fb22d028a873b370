"use client";

import { type ReactNode, useEffect, useRef } from "react";

/** The cards of the rolls that will join the post. A new one is brought into view. */
export function UnpostedRolls({ count, children }: { count: number; children: ReactNode }): ReactNode {
  const cards = useRef<HTMLDivElement>(null);
  const shown = useRef(count);
  useEffect(() => {
    if (count > shown.current)
      [...(cards.current?.querySelectorAll(".roll") ?? [])].at(-1)?.scrollIntoView({ block: "nearest" });
    shown.current = count;
  }, [count]);
  return (
    <div ref={cards} className="stack gap-2 not-empty:mb-2 empty:-mt-2">
      {children}
    </div>
  );
}
