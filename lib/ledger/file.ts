import { savedText } from "@/lib/saved-text";
import { type Entry, LEDGER_FORMAT, LEDGER_VERSION, type LedgerFile, type SignedHead } from "./format";

export function ledgerFile(ledger: string, entries: Entry[], head: SignedHead): LedgerFile {
  return { format: LEDGER_FORMAT, version: LEDGER_VERSION, ledger, entries, head };
}

/** The JSON in a saved file, however an editor or a shell has encoded, indented or ordered it. */
export function readLedgerFile(bytes: Uint8Array): { json: unknown } | { problem: "notJson" | "repeatedField" } {
  try {
    const text = savedText(bytes);
    const json: unknown = JSON.parse(text);
    // JSON.parse keeps the last of two fields with one name, so the first could show a reader what nothing covers.
    return claimsFormat(json) && fieldsWritten(text) !== fieldsParsed(json) ? { problem: "repeatedField" } : { json };
  } catch {
    return { problem: "notJson" };
  }
}

export function claimsFormat(json: unknown): json is { format: typeof LEDGER_FORMAT; version?: unknown } {
  return typeof json === "object" && json !== null && "format" in json && json.format === LEDGER_FORMAT;
}

/** Outside strings, JSON has one colon for each field. */
function fieldsWritten(text: string): number {
  let count = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === "\\") index++;
    else if (character === '"') inString = !inString;
    else if (character === ":" && !inString) count++;
  }
  return count;
}

function fieldsParsed(json: unknown): number {
  let count = 0;
  const pending = [json];
  while (pending.length > 0) {
    const value = pending.pop();
    if (typeof value !== "object" || value === null) continue;
    const children = Object.values(value);
    if (!Array.isArray(value)) count += children.length;
    for (const child of children) pending.push(child);
  }
  return count;
}
