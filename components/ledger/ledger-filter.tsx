import type { ReactNode } from "react";
import { Select } from "@/components/ui/fields";
import type { LedgerFilter, LedgerPage } from "@/lib/server/ledger/page";
import type { T } from "@/messages/translate";

export function LedgerFilterForm({ page, filter, t }: { page: LedgerPage; filter: LedgerFilter; t: T }): ReactNode {
  const select = (name: "character" | "scene" | "state", options: { id: string; name: string }[]): ReactNode => (
    <Select
      name={name}
      label={t(`ledger.filters.${name}`)}
      defaultValue={filter[name]}
      choices={[
        { value: "", label: t("ledger.filters.any") },
        ...options.map(({ id, name: label }) => ({ value: id, label })),
      ]}
    />
  );
  return (
    <form method="get" action="#rolls" className="field-row">
      {select("character", page.characters)}
      {select("scene", page.scenes)}
      {select(
        "state",
        page.states.map((id) => ({ id, name: t(`ledger.states.${id}`) })),
      )}
      <button className="button">{t("ledger.filters.apply")}</button>
    </form>
  );
}
