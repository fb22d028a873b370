import type { ReactNode } from "react";
import { Check, Input, Select } from "@/components/ui/fields";
import { Disclosure } from "@/components/ui/page";
import type { SearchInput, SearchPage } from "@/lib/server/search/search";
import type { T } from "@/messages/translate";

export function SearchForm({ page, input, t }: { page: SearchPage; input: SearchInput; t: T }): ReactNode {
  const select = (name: "scene" | "character", options: { id: string; name: string }[]): ReactNode => (
    <Select
      name={name}
      label={t(`search.${name}`)}
      defaultValue={options.find(({ id }) => id === input[name])?.id ?? ""}
      choices={[{ value: "", label: t("search.any") }, ...options.map(({ id, name: label }) => ({ value: id, label }))]}
    />
  );
  const count = [input.scene, input.character, input.speech, input.roll].filter(Boolean).length;
  return (
    <form method="get" role="search" className="stack gap-1">
      <Input type="search" name="q" label={t("search.words")} hint={t("search.hint")} defaultValue={input.q} />
      <Disclosure summary={t("recruitment.filters.title", { count })}>
        <div className="grid grid-cols-2 gap-3">
          {select("scene", page.scenes)}
          {select("character", page.characters)}
        </div>
        <div className="flex flex-wrap gap-x-5">
          <Check name="speech" label={t("search.speech")} defaultChecked={input.speech} />
          <Check name="roll" label={t("search.roll")} defaultChecked={input.roll} />
        </div>
      </Disclosure>
      <button className="button primary">{t("search.submit")}</button>
    </form>
  );
}
