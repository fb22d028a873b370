"use client";

import { type ReactNode, useEffect, useState } from "react";
import { recall, remember } from "@/components/ui/browser-store";
import { Section as PageSection } from "@/components/ui/page";
import { useT } from "@/components/ui/translations";
import type { Values } from "@/lib/rules/fields/field";
import type { Section } from "@/lib/rules/sheets/contract";
import type { Said } from "@/messages/said";
import { ValueFields } from "./value-fields";

interface Props {
  sections: Said<Section>[];
  saved: Values;
  revision: number;
  campaignId: string;
  /** Names the unsaved changes in the browser's storage. */
  storageKey: string;
}

export function SheetEditor({ sections, saved, revision, campaignId, storageKey }: Props): ReactNode {
  const t = useT();
  // Only the fields that were touched, so that someone else's changes to the others are not undone.
  const [changes, setChanges] = useState<Values>({});
  const values = { ...saved, ...changes };

  useEffect(() => {
    const kept = recall<{ revision: number; changes: Values }>(storageKey);
    // eslint-disable-next-line react-hooks/set-state-in-effect -- the server's HTML cannot know what the browser kept
    if (kept?.revision === revision) setChanges(kept.changes);
    else remember(storageKey, null);
  }, [storageKey, revision]);

  function change(next: Values): void {
    const touched = Object.fromEntries(Object.entries(next).filter(([id, value]) => value !== saved[id]));
    setChanges(touched);
    remember(storageKey, { revision, changes: touched });
  }

  return (
    <>
      <input type="hidden" name="sheet" value={JSON.stringify(values)} />
      <p className="aside warning without-script">{t("game.needsScript")}</p>
      {sections.map((section) => (
        <PageSection
          key={section.id}
          title={section.title}
          action={
            <span className={section.private ? "badge secret" : "badge"}>
              {t(section.private ? "game.privateSide" : "game.publicFace")}
            </span>
          }
        >
          {section.hint && <p className="hint">{section.hint}</p>}
          <ValueFields
            fields={section.fields}
            values={values}
            onChange={change}
            prefix="sheet."
            campaignId={campaignId}
          />
        </PageSection>
      ))}
    </>
  );
}
