import type { ReactNode } from "react";
import { Select } from "@/components/ui/fields";
import { Disclosure } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import type { DirectoryQuery, FILTERS } from "@/lib/server/campaigns/directory";
import type { T } from "@/messages/translate";

type Filters = typeof FILTERS;

interface Props {
  filters: Filters;
  chosen: Omit<DirectoryQuery, "after">;
  t: T;
}

export function DirectoryFilters({ filters, chosen, t }: Props): ReactNode {
  const count = Object.keys(chosen).length;
  const select = <Name extends keyof Filters>(
    name: Name,
    label: (value: Filters[Name][number]) => string,
  ): ReactNode => (
    <Select
      name={name}
      label={t(`recruitment.filters.${name as keyof Filters}`)}
      defaultValue={chosen[name] ?? ""}
      choices={[
        { value: "", label: t("recruitment.filters.any") },
        ...filters[name].map((value) => ({ value, label: label(value) })),
      ]}
    />
  );
  return (
    <Disclosure summary={t("recruitment.filters.title", { count })} open={count > 0}>
      <form method="get" action={paths.directory} className="stack">
        <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
          {select("seats", () => t("recruitment.filters.open"))}
          {select("pace", (value) => t(`recruitment.paces.${value}`))}
          {select("rating", (value) => t(`recruitment.ratings.${value}`))}
          {select("system", (value) => t(`dice.systems.${value}`))}
          {select("language", (value) => t(`common.languages.${value}`))}
          {select("state", (value) => t(`lifecycle.states.${value}`))}
        </div>
        <p className="flex flex-wrap items-center gap-4">
          <button className="button">{t("recruitment.filters.apply")}</button>
          {count > 0 && <a href={paths.directory}>{t("recruitment.filters.clear")}</a>}
        </p>
      </form>
    </Disclosure>
  );
}
