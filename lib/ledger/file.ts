import { type Entry, LEDGER_FORMAT, LEDGER_VERSION, type LedgerFile, type SignedHead } from "./format";

export function ledgerFile(ledger: string, entries: Entry[], head: SignedHead): LedgerFile {
  return { format: LEDGER_FORMAT, version: LEDGER_VERSION, ledger, entries, head };
}
