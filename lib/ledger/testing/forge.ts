import { chainEntry } from "../entry";
import type { Parts } from "../format";
import type { LedgerRecord } from "../records";
import type { LedgerBuilder } from "./builder";

/** Changes a record as a dishonest operator could: every later hash is made again, and the real key signs the result. */
export function forge<Kind extends LedgerRecord["kind"]>(
  log: LedgerBuilder,
  seq: number,
  kind: Kind,
  change: (record: Extract<LedgerRecord, { kind: Kind }>, parts: Parts) => unknown,
): void {
  // Through JSON, since parts of one entry share objects with each other and with other entries.
  log.entries[seq] = JSON.parse(JSON.stringify(log.entries[seq]));
  change(log.record(seq, kind), log.parts(seq));
  for (let later = seq; later < log.entries.length; later++) {
    log.entries[later] = chainEntry(log.ledger, log.entries[later - 1] ?? null, log.parts(later));
  }
}
