import type { Field, Value, Values } from "@/lib/rules/fields/field";
import { readWholeNumber } from "@/lib/text";
import type { Said } from "@/messages/said";

export type SaidField = Said<Field>;

/** A choice that is no longer on offer gives way to the default. */
export function valueOf(field: SaidField, values: Values): Value {
  const value = values[field.id] ?? (field.default as Value);
  if (field.type === "choice") return field.options.some((option) => option.value === value) ? value : field.default;
  if (field.type === "choices")
    return field.options.map((option) => option.value).filter((one) => (value as string[]).includes(one));
  return value;
}

/** A field that depends on a hidden one is hidden with it. */
export function shownFields(fields: SaidField[], values: Values): SaidField[] {
  const shown: Values = {};
  return fields.filter((field) => {
    const { shownWhen } = field;
    if (shownWhen && !shownWhen.is.some((wanted) => wanted === shown[shownWhen.field])) return false;
    const value = valueOf(field, values);
    shown[field.id] = field.type === "number" ? (readWholeNumber(String(value ?? "")) ?? field.default) : value;
    return field.type !== "choices" || field.options.length > 0;
  });
}

/** Sorts those that are marked for it by their labels, in the places that they have. */
export function alphabetised<Item extends { label: string; alphabetical?: boolean }>(items: Item[]): Item[] {
  const sorted = items.filter((item) => item.alphabetical).sort((a, b) => a.label.localeCompare(b.label, "en"));
  return items.map((item) => (item.alphabetical && sorted.shift()) || item);
}

export function isAtDefault(field: SaidField, values: Values): boolean {
  return String(valueOf(field, values) ?? "") === String(field.default ?? "");
}
