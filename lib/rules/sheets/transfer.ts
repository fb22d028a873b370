import { invalid, Refusal } from "@/lib/refusal";
import { savedText } from "@/lib/saved-text";
import { cleanLine, cleanParagraphs, foldName } from "@/lib/text";
import type { Values } from "../fields/field";
import { isRecord, memberOf } from "../fields/raw";
import type { Rules } from "../resolve";
import { readSheet } from "./sheet";

const FORMAT = "bitacora-sheet";
const VERSION = 1;
const MAX_FILE_LENGTH = 500_000;

export interface PortableCharacter {
  name: string;
  description: string;
  sheet: Values;
}

export function exportSheet({ system }: Rules, { name, description, sheet }: PortableCharacter): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, system, name, description, sheet }, null, 2)}\n`;
}

/** The name and the description come back tidied, for the caller to hold to its own limits. */
export function importSheet(rules: Rules, file: Uint8Array | string): PortableCharacter {
  if (file.length > MAX_FILE_LENGTH) invalid("tooLong", "file", { limit: MAX_FILE_LENGTH });
  const json = parse(typeof file === "string" ? file : decode(file));
  const text = (name: string): string => {
    const value = memberOf(json, name) ?? "";
    return typeof value === "string" || typeof value === "number"
      ? String(value)
      : invalid("sheetBadValue", "file", { fault: "invalidValue", path: name });
  };
  if (foldName(text("format")) !== FORMAT) invalid("sheetUnreadable", "file");
  if (Number(text("version")) !== VERSION) invalid("sheetVersion", "file");
  if (foldName(text("system")) !== rules.system) invalid("sheetOtherSystem", "file");
  return {
    name: cleanLine(text("name")),
    description: cleanParagraphs(text("description")),
    sheet: readValuesInFile(rules, memberOf(json, "sheet")),
  };
}

/** Notepad's "ANSI" is the system's code page, which for Spanish and English is this one. */
function decode(bytes: Uint8Array): string {
  try {
    return savedText(bytes);
  } catch {
    // Unless it is streaming, Node 20 reads it as Latin-1, which has no dashes or curly quotes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

function parse(text: string): Record<string, unknown> {
  let json: unknown;
  try {
    // Trimming also takes off a byte order mark.
    json = JSON.parse(text.trim());
  } catch {
    invalid(text.includes(FORMAT) ? "sheetNotJson" : "sheetUnreadable", "file");
  }
  return isRecord(json) ? json : invalid("sheetUnreadable", "file");
}

/** A form has no field for a value inside the file, so the refusal itself says which it is. */
function readValuesInFile(rules: Rules, sheet: unknown): Values {
  try {
    return readSheet(rules, sheet, "sheet");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return invalid("sheetBadValue", "file", { ...error.values, fault: error.code, path: error.field ?? "sheet" });
  }
}
