"use client";

import { type ReactNode, useRef } from "react";
import { fold, useOpened } from "@/components/composer/use-opened";
import { useOnline } from "@/components/offline/use-online";
import { useT } from "@/components/ui/translations";
import { useLazy } from "@/components/ui/use-lazy";
import type { ActionPanelProps } from "./action-panel";

const loadPanel = (): Promise<typeof import("./action-panel")> => import("./action-panel");

/** The composer's way into the rules. Its script is fetched when it is first opened. */
export function ActionBox(props: Omit<ActionPanelProps, "onDone">): ReactNode {
  const t = useT();
  const box = useRef<HTMLDetailsElement>(null);
  const open = useOpened(box);
  const panel = useLazy(loadPanel, open);
  const online = useOnline();
  return (
    <details ref={box} className="disclosure dice-box needs-script">
      <summary>{t(props.isGm && !props.postId ? "game.boxForGm" : "game.box")}</summary>
      <div className="stack" role="group" aria-label={t("game.box")}>
        {open && !panel && <p className="hint">{t(online ? "game.loading" : "game.noOffer")}</p>}
        {open && panel && <panel.ActionPanel {...props} onDone={() => fold(box.current)} />}
      </div>
    </details>
  );
}
