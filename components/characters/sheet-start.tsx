import type { ReactNode } from "react";
import type { Wording } from "@/components/campaigns/wording";
import { Input, Select } from "@/components/ui/fields";
import { Disclosure } from "@/components/ui/page";
import { type ReadyCharacter, readyCharacters } from "@/lib/rules/sheets/sheet";
import { scoped } from "@/messages/translate";

export function readyMadeFor({ campaign, t }: Wording): ReadyCharacter[] {
  return readyCharacters(campaign.rules, scoped(t, "rules")).filter(({ foe }) => !foe || campaign.role === "gm");
}

/** What a new character's sheet starts from. */
export function SheetStartFields(wording: Wording): ReactNode {
  const { t } = wording;
  const readyMade = readyMadeFor(wording);
  return (
    <div className="stack gap-0">
      {readyMade.length > 0 && (
        <Select
          name="readyMade"
          label={t("sheets.startFrom")}
          hint={t("sheets.startHint")}
          choices={[
            { value: "", label: t("sheets.blank") },
            ...readyMade.map(({ id, name, sheet: { concept } }) => ({
              value: id,
              label: typeof concept === "string" ? `${name} · ${concept}` : name,
            })),
          ]}
        />
      )}
      <Disclosure summary={t("sheets.import")}>
        <Input
          name="file"
          type="file"
          accept=".json,application/json"
          label={t("sheets.file")}
          hint={t("sheets.importHint")}
        />
      </Disclosure>
    </div>
  );
}
