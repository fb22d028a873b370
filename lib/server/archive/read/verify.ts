import { headProblems } from "@/lib/ledger/checks/chain";
import { type Entry, LEDGER_VERSION, type LedgerFile } from "@/lib/ledger/format";
import type { Problem } from "@/lib/ledger/report";
import { isEnvelope } from "@/lib/ledger/schema";
import { entryReader } from "@/lib/ledger/verify";
import { invalid } from "@/lib/refusal";
import { LEDGER_FILE } from "../format/files";
import { at, flaw } from "./flaws";
import { linesOf, parseJson } from "./json";
import type { ZipFiles } from "./zip";

const CLOSING = "]}";

/** The archive's ledger, with every proof checked. It is read by lines, so a bad one is dropped at its first fault. */
export async function verifiedLedger(files: ZipFiles, read: (bytes: number) => void): Promise<LedgerFile> {
  const lines = linesOf(files, LEDGER_FILE);
  const [opening, first] = (await lines.next()).value ?? ["", 1];
  const file = at(LEDGER_FILE, first, () => envelopeOf(opening));
  const reader = entryReader(file.ledger);
  for await (const [text, line] of lines) {
    if (text.trim() === CLOSING) continue;
    const entry = at(LEDGER_FILE, line, () => parseJson(text.trim().replace(/,$/, "")));
    reader.read(entry);
    refuse(reader.history.report.problems);
    file.entries.push(entry as Entry);
    read(text.length);
  }
  refuse(headProblems(file, reader.history.keys?.signing));
  return file;
}

function envelopeOf(opening: string): LedgerFile {
  if (!opening.trimEnd().endsWith("[")) invalid("archiveLedgerLayout");
  const json = parseJson(opening + CLOSING) as { version?: unknown } | null;
  if (Number(json?.version) > LEDGER_VERSION) invalid("archiveNewer");
  return isEnvelope(json) && json.entries.length === 0 ? { ...json, entries: [] } : flaw("archiveBadRecord", "head");
}

function refuse([problem]: Problem[]): void {
  if (!problem) return;
  if (problem.code === "unknownRules") invalid("archiveNewer");
  if (problem.entry === null) invalid("archiveLedgerHead");
  invalid("archiveLedgerAltered", undefined, { entry: String(problem.entry) });
}
