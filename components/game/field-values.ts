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

export function shownFields(fields: SaidField[], values: Values): SaidField[] {
  const effective: Values = {};
  return fields.filter((field) => {
    const { shownWhen } = field;
    const shown = !shownWhen || shownWhen.is.some((wanted) => wanted === effective[shownWhen.field]);
    const value = shown ? valueOf(field, values) : (field.default as Value);
    effective[field.id] = field.type === "number" ? (readWholeNumber(String(value ?? "")) ?? field.default) : value;
    return shown && !(field.type === "choices" && field.options.length === 0);
  });
}

export function isAtDefault(field: SaidField, values: Values): boolean {
  return String(valueOf(field, values) ?? "") === String(field.default ?? "");
}
