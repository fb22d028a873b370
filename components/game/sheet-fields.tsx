"use client";

import type { ReactNode } from "react";
import { Section as PageSection } from "@/components/ui/page";
import { useT } from "@/components/ui/translations";
import type { Section } from "@/lib/rules/sheets/contract";
import type { Said } from "@/messages/said";
import { PrivateMark } from "./private-mark";
import type { UnsavedSheet } from "./use-unsaved-sheet";
import { ValueFields } from "./value-fields";

interface Props {
  sections: Said<Section>[];
  sheet: UnsavedSheet;
  campaignId: string | null;
}

/** A sheet's fields, for inside a form. It sends the changes as `sheet`. */
export function SheetFields({ sections, sheet, campaignId }: Props): ReactNode {
  const t = useT();
  return (
    <>
      <input type="hidden" name="sheet" value={JSON.stringify(sheet.changes)} />
      {sections.length > 2 && (
        <nav aria-label={t("sheets.parts")} className="sheet-parts">
          {sections.slice(1).map(({ id, title }) => (
            <a key={id} href={`#part-${id}`}>
              {title}
            </a>
          ))}
        </nav>
      )}
      {sections.map(({ id, title, hint, fields }, index) => (
        <div key={id} id={`part-${id}`} className="stack">
          <PrivateMark parts={sections} at={index} t={t} />
          <PageSection title={title}>
            {hint && <p className="hint">{hint}</p>}
            <ValueFields
              fields={fields}
              values={sheet.values}
              onChange={sheet.change}
              prefix="sheet."
              campaignId={campaignId}
            />
          </PageSection>
        </div>
      ))}
    </>
  );
}
