import { invalid } from "@/lib/refusal";
import { cleanLine, foldName, inForm, storableText } from "@/lib/text";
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
    return typeof value === "string" || typeof value === "number" ? String(value) : invalid("invalidValue", name);
  };
  if (foldName(text("format")) !== FORMAT) invalid("sheetUnreadable", "file");
  if (Number(text("version")) !== VERSION) invalid("sheetVersion", "file");
  if (foldName(text("system")) !== rules.system) invalid("sheetOtherSystem", "file");
  return {
    name: cleanLine(text("name")),
    description: inForm("NFC", storableText(text("description"))).trim(),
    sheet: readSheet(rules, memberOf(json, "sheet"), "sheet"),
  };
}

/** Editors on Windows save as UTF-16 or in the system's code page as readily as in UTF-8. */
function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

function parse(text: string): Record<string, unknown> {
  let json: unknown;
  try {
    // Trimming also takes off a byte order mark.
    json = JSON.parse(text.trim());
  } catch {
    invalid("sheetUnreadable", "file");
  }
  return isRecord(json) ? json : invalid("sheetUnreadable", "file");
}
