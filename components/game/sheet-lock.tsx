import type { ReactNode } from "react";
import { lockSheetsAction } from "@/app/_actions/sheets";
import type { Wording } from "@/components/campaigns/wording";
import { ActionButton } from "@/components/ui/action-button";

export function SheetLock({ campaign: { id, sheetsLocked }, t }: Wording): ReactNode {
  return (
    <div className="stack gap-2">
      <p className="hint">{t(sheetsLocked ? "sheets.lockedHint" : "sheets.lockHint")}</p>
      <ActionButton action={lockSheetsAction} hidden={{ id, locked: sheetsLocked ? "" : "on" }}>
        {t(sheetsLocked ? "sheets.unlock" : "sheets.lock")}
      </ActionButton>
    </div>
  );
}
