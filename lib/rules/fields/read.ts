import { parseFormula } from "@/lib/dice/parse";
import { besideField, invalid, tryEach } from "@/lib/refusal";
import { cleanLine, cleanParagraphs, foldName, inForm, readWholeNumber } from "@/lib/text";
import {
  isShown,
  type ChoicesField,
  type Field,
  type ListField,
  type NumberField,
  type Option,
  type TextField,
  type Value,
  type Values,
} from "./field";
import { isBlank, isRecord, itemsOf, memberOf } from "./raw";
import { isId, withRowIds } from "./row-ids";

const YES = ["true", "on", "yes", "si", "1"];
const NO = ["false", "off", "no", "0", ""];

/** Checked values from a form's strings or from JSON. A refusal names the field by its dotted path. */
export function readValues(fields: readonly Field[], raw: unknown, path?: string): Values {
  const given = isBlank(raw) ? {} : raw;
  if (!isRecord(given)) invalid("invalidValue", path);
  const values: Values = {};
  const spilt: Values = {};
  tryEach(fields, (field) => {
    const at = path === undefined ? field.id : `${path}.${field.id}`;
    const typed = memberOf(given, field.id);
    if (field.type === "number") Object.assign(spilt, readSeries(field, typed, at));
    if (!isShown(field, values)) values[field.id] = field.default;
    else values[field.id] = readValue(field, Object.hasOwn(spilt, field.id) ? spilt[field.id] : typed, at);
  });
  return values;
}

function readSeries(field: NumberField, raw: unknown, path: string): Values {
  const parts = typeof raw === "string" ? inForm("NFKC", raw).split(/[/⁄∕]/) : [];
  if (!field.spillsInto || parts.length < 2) return {};
  const ids = [field.id, ...field.spillsInto];
  if (parts.length > ids.length) invalid("tooManyItems", path, { limit: ids.length });
  if (parts.some((part) => part.trim() === "")) invalid("notAWholeNumber", path);
  const numbers = parts.map((part) => readNumber(field, part, path));
  return Object.fromEntries(ids.map((id, place) => [id, numbers[place] ?? null]));
}

function readValue(field: Field, given: unknown, path: string): Value {
  const raw = given ?? field.default;
  switch (field.type) {
    case "number":
      return readNumber(field, raw, path);
    case "text":
      return readText(field, raw, path);
    case "flag":
      return readFlag(raw, path);
    case "choice":
      return readOption(field.options, isBlank(raw) ? field.default : raw, path);
    case "choices":
      return readOptions(field, raw, path);
    case "formula": {
      const notation = cleanLine(textOf(raw, path));
      if (notation !== "") besideField(path, () => parseFormula(notation));
      else if (field.required) invalid("required", path);
      return notation;
    }
    case "picture": {
      if (isBlank(raw)) return null;
      const id = cleanLine(textOf(raw, path));
      return isId(id) ? id : invalid("invalidValue", path);
    }
    case "list":
      return readRows(field, raw, path);
  }
}

function textOf(raw: unknown, path: string): string {
  return typeof raw === "string" || typeof raw === "number" ? String(raw) : invalid("invalidValue", path);
}

function readNumber(
  { min, max, default: fallback, units = [] }: NumberField,
  raw: unknown,
  path: string,
): number | null {
  const number = raw === null ? undefined : readWholeNumber(withoutUnit(textOf(raw, path), units));
  if (number === undefined) return fallback;
  if (Number.isNaN(number)) invalid("notAWholeNumber", path);
  if (number < min) invalid("tooLow", path, { limit: min });
  if (number > max) invalid("tooHigh", path, { limit: max });
  return number;
}

/** "2d6" and "25 m", where the label names that unit. */
function withoutUnit(typed: string, units: readonly string[]): string {
  const [, number, unit = ""] = /^(\D*\d+)(.*)$/.exec(cleanLine(typed)) ?? [];
  return number && units.includes(foldName(unit)) ? number : typed;
}

function readText({ multiline, maxLength, required }: TextField, raw: unknown, path: string): string {
  const typed = textOf(raw, path);
  const text = multiline ? cleanParagraphs(typed) : cleanLine(typed);
  if (text.length > maxLength) invalid("tooLong", path, { limit: maxLength });
  if (required && text === "") invalid("required", path);
  return text;
}

/** A form sends a hidden "off" and then, if it is ticked, the checkbox: the last one counts. */
function readFlag(raw: unknown, path: string): boolean {
  const last: unknown = Array.isArray(raw) ? (raw.at(-1) ?? false) : raw;
  if (typeof last === "boolean") return last;
  const word = foldName(textOf(last, path));
  if (!YES.includes(word) && !NO.includes(word)) invalid("invalidValue", path);
  return YES.includes(word);
}

/** By its value or, where it is labelled with a user's words, by those. */
function readOption(options: readonly Option[], raw: unknown, path: string): string {
  const typed = textOf(raw, path);
  const folded = foldName(typed);
  const option =
    options.find(({ value }) => value === typed) ??
    options.find(({ value }) => foldName(value) === folded) ??
    options.find(({ label }) => "text" in label && foldName(label.text) === folded);
  if (option) return option.value;
  if (folded === "") invalid("required", path);
  invalid("notAnOption", path, { options: options.map(({ value }) => value).join(", ") });
}

function readOptions({ options, required }: ChoicesField, raw: unknown, path: string): string[] {
  const typed = [raw].flat().filter((item) => !isBlank(item));
  const chosen = [...new Set(typed)].map((item) => readOption(options, item, path));
  if (required && chosen.length === 0) invalid("required", path);
  return [...new Set(chosen)];
}

function readRows(field: ListField, raw: unknown, path: string): Value {
  const rows: { id: unknown; values: Values }[] = [];
  tryEach(itemsOf(raw, field.maxRows, path), (item, index) => {
    if (isSpareRow(field, item)) return;
    const values = readValues(field.fields, item, `${path}.${index}`);
    rows.push({ id: isRecord(item) ? memberOf(item, "id") : undefined, values });
  });
  return withRowIds(rows);
}

/** Left as the form drew it, without even the name that it needs. */
function isSpareRow({ fields }: ListField, item: unknown): boolean {
  if (!isRecord(item) || !fields.some((field) => "required" in field && field.required)) return false;
  return fields.every((field) => {
    const given = [memberOf(item, field.id)].flat().filter((part) => !isBlank(part));
    if (given.some((part) => typeof part === "object")) return false;
    if (field.type === "flag" && NO.includes(given.join())) return true;
    return given.length === 0 || given.join() === String(field.default);
  });
}
