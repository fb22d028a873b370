import { isShown, rowsOf, type Field, type ListField, type Row, type Value, type Values } from "../fields/field";
import { common, labelled, type Phrase, words } from "../phrase";
import type { Rules } from "../resolve";
import { sheetSections } from "./sheet";

export interface SheetChange {
  label: Phrase;
  /** Null where there was nothing, or is nothing now. */
  before: Phrase | null;
  after: Phrase | null;
  /** As its section is. */
  private: boolean;
}

type Difference = Omit<SheetChange, "private">;

export function diffSheets(rules: Rules, before: Values, after: Values): SheetChange[] {
  return sheetSections(rules).flatMap((section) =>
    diffValues(section.fields, before, after).map((difference) => ({ ...difference, private: section.private })),
  );
}

function diffValues(fields: readonly Field[], before: Values, after: Values): Difference[] {
  return fields.flatMap((field) => {
    if (field.type === "list") return diffRows(field, rowsOf(field, before), rowsOf(field, after));
    const [was, is] = [before[field.id] ?? field.default, after[field.id] ?? field.default];
    if (JSON.stringify(was) === JSON.stringify(is)) return [];
    return [{ label: field.label, before: describe(field, was), after: describe(field, is) }];
  });
}

function diffRows(list: ListField, before: readonly Row[], after: readonly Row[]): Difference[] {
  const removed = before
    .filter((row) => !after.some(({ id }) => id === row.id))
    .map((row) => ({ label: list.label, before: describeRow(list, row), after: null }));
  const others = after.flatMap((row): Difference[] => {
    const earlier = before.find(({ id }) => id === row.id);
    if (!earlier) return [{ label: list.label, before: null, after: describeRow(list, row) }];
    const [first] = list.fields;
    const name = (first && describe(first, row[first.id] ?? null)) ?? list.label;
    return diffValues(list.fields, earlier, row).map((difference) => ({
      ...difference,
      label: common("sheet.rowField", { row: name, field: difference.label }),
    }));
  });
  return [...removed, ...others];
}

function describeRow({ fields }: ListField, row: Row): Phrase {
  const items = fields.flatMap((field) => {
    const value = isShown(field, row) ? describe(field, row[field.id] ?? null) : null;
    return value ? [labelled(field.label, value)] : [];
  });
  return common("list", { items });
}

function describe(field: Field, value: Value): Phrase | null {
  if (value === null || value === "" || (Array.isArray(value) && value.length === 0)) return null;
  switch (field.type) {
    case "flag":
      return common(value ? "yes" : "no");
    case "picture":
      return common("sheet.picture");
    case "number":
      return field.ladder?.find((rung) => rung.value === value)?.label ?? words(String(value));
    case "choice":
    case "choices": {
      const chosen = field.options.filter((option) => [value].flat().includes(option.value));
      return common("list", { items: chosen.map(({ label }) => label) });
    }
    case "list":
      return common("list", { items: (value as Row[]).map((row) => describeRow(field, row)) });
    default:
      return words(String(value));
  }
}
