import { headProblems, knownHeadProblems, linkProblem } from "./checks/chain";
import { checkContents } from "./checks/entry";
import { Fault } from "./checks/fault";
import { History } from "./checks/history";
import { claimsFormat, readLedgerFile } from "./file";
import { LEDGER_VERSION, type SignedHead } from "./format";
import { emptyReport, type EntryStatus, rejectedFile, type Report, verdictOf } from "./report";
import { type Envelope, isEnvelope, isLink, type Link } from "./schema";

export interface VerifyOptions {
  /** Heads of this ledger that were verified before the file was fetched. A later one would look like a shortening. */
  knownHeads?: readonly SignedHead[];
  /** Check the proofs of just these entries, which is most of the work. Everything else is always checked. */
  only?: readonly number[];
  /** Called after every few entries and awaited, so that a browser can breathe. */
  onProgress?: (done: number, total: number) => void | Promise<void>;
}

const ENTRIES_A_BREATH = 16;

export async function verifyLedgerBytes(bytes: Uint8Array, options?: VerifyOptions): Promise<Report> {
  const read = readLedgerFile(bytes);
  return "json" in read ? verifyLedger(read.json, options) : rejectedFile(read.problem);
}

export async function verifyLedger(file: unknown, options: VerifyOptions = {}): Promise<Report> {
  if (!claimsFormat(file)) return rejectedFile("otherFormat");
  if (Number.isInteger(file.version) && Number(file.version) > LEDGER_VERSION) return rejectedFile("newerVersion");
  if (!isEnvelope(file)) return rejectedFile("malformedFile");

  const { report, keys } = await readEntries(file, options);
  report.problems.push(...headProblems(file, keys?.signing), ...knownHeadProblems(file, options.knownHeads ?? []));
  const verdict = verdictOf(report.problems);
  return { ...report, verdict, head: verdict === "sound" ? file.head : null };
}

async function readEntries({ ledger, entries }: Envelope, { only, onProgress }: VerifyOptions): Promise<History> {
  const { history, read } = entryReader(ledger, only);
  for (const [index, entry] of entries.entries()) {
    read(entry);
    const done = index + 1;
    if (done % ENTRIES_A_BREATH === 0 || done === entries.length) await onProgress?.(done, entries.length);
  }
  return history;
}

/** Checks a ledger's entries as they come, in order. The head is left to the caller. */
export function entryReader(
  ledger: string,
  only?: readonly number[],
): { history: History; read(entry: unknown): void } {
  const history = new History(ledger, emptyReport());
  const proofsWanted = only && new Set(only);
  let previous: Link | null = null;
  let index = 0;

  function read(entry: unknown): void {
    let status: EntryStatus = "failed";
    if (isLink(entry)) {
      // After a malformed entry there is nothing to link to, and that fault is already reported.
      const code = index > 0 && !previous ? null : linkProblem(ledger, entry, previous);
      if (code) history.report.problems.push({ code, entry: entry.seq });
      const contents = readContents(entry, history, proofsWanted?.has(entry.seq) ?? true);
      if (!code) status = contents;
      previous = entry;
    } else {
      history.report.problems.push({ code: "malformedEntry", entry: index });
      previous = null;
    }
    history.report.counts[status]++;
    if (status === "sealed" || status === "failed") history.lastUnread = index;
    index++;
  }
  return { history, read };
}

function readContents(link: Link, history: History, withProof: boolean): EntryStatus {
  try {
    return checkContents(link, history, withProof);
  } catch (error) {
    // Anything but a fault is a value that the dice, the rules or RFC 8785 will not take, such as endless nesting.
    history.report.problems.push({ code: error instanceof Fault ? error.code : "malformedEntry", entry: link.seq });
    return "failed";
  }
}
