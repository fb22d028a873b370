"use client";

import type { ReactNode } from "react";
import { useT } from "@/components/ui/translations";
import type { DraftState } from "./draft-keeper";

/** Where the draft is. Only trouble is read out, or a screen reader would speak at every pause in the typing. */
export function DraftStatus({ saved }: Pick<DraftState, "saved">): ReactNode {
  const t = useT();
  const words = saved !== "untouched" && t(`composer.saved.${saved}`);
  const routine = saved === "saving" || saved === "server";
  return (
    <>
      <span className="hint ml-auto">{routine && words}</span>
      <div className="basis-full empty:-mt-2" role="status">
        {words && !routine && <p className="aside warning">{words}</p>}
      </div>
    </>
  );
}
