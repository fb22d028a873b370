import type { ReactNode } from "react";
import type { Wording } from "@/components/campaigns/wording";
import { Input, Select } from "@/components/ui/fields";
import { readyCharacters } from "@/lib/rules/sheets/sheet";
import { scoped } from "@/messages/translate";

/** What a new character's sheet starts from. */
export function SheetStartFields({ campaign, t }: Wording): ReactNode {
  const readyMade = readyCharacters(campaign.rules, scoped(t, "rules"));
  return (
    <>
      {readyMade.length > 0 && (
        <Select
          name="readyMade"
          label={t("sheets.startFrom")}
          hint={t("sheets.startHint")}
          choices={[
            { value: "", label: t("sheets.blank") },
            ...readyMade.map(({ id, name }) => ({ value: id, label: name })),
          ]}
        />
      )}
      <Input
        name="file"
        type="file"
        accept=".json,application/json"
        label={t("sheets.import")}
        hint={t("sheets.importHint")}
      />
    </>
  );
}
