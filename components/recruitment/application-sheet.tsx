"use client";

import { type ReactNode, useEffect, useRef, useState } from "react";
import { SheetFields } from "@/components/game/sheet-fields";
import { useUnsavedSheet } from "@/components/game/use-unsaved-sheet";
import { remember } from "@/components/ui/browser-store";
import { StickyDisclosure } from "@/components/ui/sticky-disclosure";
import { useT } from "@/components/ui/translations";
import { FORM_SENT } from "@/components/ui/use-form";
import type { Values } from "@/lib/rules/fields/field";
import type { Section } from "@/lib/rules/sheets/contract";
import type { Said } from "@/messages/said";

interface Props {
  sections: Said<Section>[];
  /** The ready-made sheets, by id. */
  starts: Record<string, Values>;
  storageKey: string;
  /** The fields that say what the sheet starts from. */
  children: ReactNode;
}

/** What the applicant types goes over whatever the sheet starts from. */
export function ApplicationSheet({ sections, starts, storageKey, children }: Props): ReactNode {
  const t = useT();
  const [start, setStart] = useState("");
  const sheet = useUnsavedSheet(starts[start] ?? {}, storageKey);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const form = box.current?.closest("form");
    const forget = (): void => void remember(storageKey, null);
    form?.addEventListener(FORM_SENT, forget);
    return () => form?.removeEventListener(FORM_SENT, forget);
  }, [storageKey]);
  return (
    <>
      <div className="stack" onChange={({ target }) => target instanceof HTMLSelectElement && setStart(target.value)}>
        {children}
      </div>
      <div ref={box} className="needs-script" data-keeps-itself>
        <StickyDisclosure summary={t("sheets.fillInNow")} inUse={Object.keys(sheet.changes).length > 0}>
          <SheetFields sections={sections} sheet={sheet} campaignId={null} />
        </StickyDisclosure>
      </div>
    </>
  );
}
