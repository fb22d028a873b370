"use client";

import type { ReactNode } from "react";
import { useScripted } from "@/components/ui/use-scripted";

/** Sends the browser's zone, unseen, so that mail starts out in it. */
export function TimeZoneField(): ReactNode {
  const zone = useScripted() ? Intl.DateTimeFormat().resolvedOptions().timeZone : "";
  return <input type="hidden" name="timeZone" value={zone} />;
}
