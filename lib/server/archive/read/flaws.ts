import { Refusal } from "@/lib/refusal";
import { MAX_ARCHIVE_MEGABYTES } from "../format/files";

type RecordFlaw = "archiveBadRecord" | "archiveDangling" | "archiveRepeated" | "archiveNotInLedger";

/** Something wrong with one record. `at` adds where it is. */
export function flaw(code: RecordFlaw, detail: string | number): never {
  throw new Refusal("invalid", code, { detail: String(detail).slice(0, 100) });
}

/** `what` names the field that must be as the ledger has it. */
export function agrees(condition: unknown, what: string): asserts condition {
  if (!condition) flaw("archiveNotInLedger", what);
}

export function tooLarge(): never {
  throw new Refusal("tooLarge", "archiveTooLarge", { limit: MAX_ARCHIVE_MEGABYTES });
}

/** In place of a line, for a file that is one record. */
export const WHOLE_FILE = 0;

/** Runs work on one line of a file. A refusal from the rest of the product, of a text or a sheet, is a flaw too. */
export function at<T>(file: string, line: number, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw error.code.startsWith("archive")
      ? new Refusal(error.kind, error.code, { ...error.values, file, line })
      : new Refusal("invalid", "archiveBadRecord", { file, line, detail: error.field ?? error.code });
  }
}
