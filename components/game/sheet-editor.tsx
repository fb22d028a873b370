"use client";

import type { ReactNode } from "react";
import { updateSheetAction } from "@/app/_actions/sheets";
import { remember } from "@/components/ui/browser-store";
import { ControlledForm, Submit } from "@/components/ui/form";
import { useT } from "@/components/ui/translations";
import { useForm } from "@/components/ui/use-form";
import { paths } from "@/lib/paths";
import type { Values } from "@/lib/rules/fields/field";
import type { Section } from "@/lib/rules/sheets/contract";
import type { Said } from "@/messages/said";
import { SheetFields } from "./sheet-fields";
import { useUnsavedSheet } from "./use-unsaved-sheet";

interface Props {
  id: string;
  sections: Said<Section>[];
  saved: Values;
  revision: number;
  campaignId: string;
  storageKey: string;
}

export function SheetEditor({ id, sections, saved, revision, campaignId, storageKey }: Props): ReactNode {
  const t = useT();
  const sheet = useUnsavedSheet(saved, storageKey);
  const control = useForm(updateSheetAction, () => {
    remember(storageKey, null);
    location.assign(paths.character(id));
  });
  return (
    <ControlledForm control={control} hidden={{ id, revision }} className="stack gap-7">
      <p className="aside warning without-script">{t("sheets.needsScript")}</p>
      <SheetFields sections={sections} sheet={sheet} campaignId={campaignId} />
      <div className="save-bar">
        <Submit>{t("sheets.save")}</Submit>
        {Object.keys(sheet.changes).length > 0 && (
          <button
            type="button"
            className="button quiet danger"
            onClick={() => confirm(t("sheets.discardWarning")) && sheet.discard()}
          >
            {t("sheets.discard")}
          </button>
        )}
      </div>
    </ControlledForm>
  );
}
