import type { ReactNode } from "react";
import { handleSignalAction } from "@/app/_actions/signals";
import { ActionButton } from "@/components/ui/action-button";
import { paths } from "@/lib/paths";
import type { SignalView } from "@/lib/server/signals/signals";
import type { T } from "@/messages/translate";

/** For a GM. Away from its scene, a signal links to it. */
export function Signals({ signals, linked, t }: { signals: SignalView[]; linked?: boolean; t: T }): ReactNode {
  return signals.map(({ id, sceneId, sceneTitle, kind, text }) => (
    <div key={id} className="aside warning stack gap-2">
      <p>
        <b>{t(`signals.asks.${kind}`)}</b> {linked && <a href={paths.scene(sceneId)}>{sceneTitle}</a>}
      </p>
      {text && <p className="plain-text">{text}</p>}
      <p className="hint">{t("signals.advice")}</p>
      <ActionButton action={handleSignalAction} hidden={{ id }}>
        {t("signals.handle")}
      </ActionButton>
    </div>
  ));
}
