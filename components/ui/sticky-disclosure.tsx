"use client";

import { type ReactNode, useState } from "react";
import { Disclosure } from "./page";

/** Opens when it comes to hold something, and does not shut under the writer when they empty it. */
export function StickyDisclosure({
  inUse,
  ...props
}: {
  summary: string;
  inUse: boolean;
  children: ReactNode;
}): ReactNode {
  const [opened, setOpened] = useState(inUse);
  if (inUse && !opened) setOpened(true);
  return <Disclosure open={opened || undefined} {...props} />;
}
