"use client";

import { type ReactNode, useRef, useState } from "react";
import { useT } from "@/components/ui/translations";
import { useLazy } from "@/components/ui/use-lazy";
import type { ActionPanelProps } from "./action-panel";

const loadPanel = (): Promise<typeof import("./action-panel")> => import("./action-panel");

/** The composer's way into the rules. Its script is fetched when it is first opened. */
export function ActionBox(props: Omit<ActionPanelProps, "onDone">): ReactNode {
  const t = useT();
  const summary = useRef<HTMLElement>(null);
  const [open, setOpen] = useState(false);
  const panel = useLazy(loadPanel, open);

  function close(): void {
    setOpen(false);
    summary.current?.focus();
  }

  return (
    <details
      className="disclosure dice-box needs-script"
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary ref={summary}>{t(props.isGm && !props.postId ? "game.boxForGm" : "game.box")}</summary>
      <div className="stack" role="group" aria-label={t("game.box")}>
        {open && panel && <panel.ActionPanel {...props} onDone={close} />}
      </div>
    </details>
  );
}
