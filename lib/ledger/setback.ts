import { readLedgerFile } from "./file";
import type { LedgerFile, SignedHead } from "./format";
import { isSignedBy } from "./head";
import type { Report } from "./report";

export interface Setback {
  /** Where the new keys start. */
  entry: number;
  head: SignedHead;
}

/**
 * Whether a ledger that is sound but for a known head looks restored from a backup: since that head was signed, it has
 * taken new keys at an earlier point. Nothing proves that a backup was the reason.
 */
export function findSetback(bytes: Uint8Array, { problems, keyChanges }: Report, known: SignedHead): Setback | null {
  const entry = keyChanges.at(-1)?.entry;
  const lostOnly = problems.length > 0 && problems.every(({ code }) => code === "shortened" || code === "rewritten");
  if (!lostOnly || entry === undefined || entry >= known.size) return null;
  const { entries, head } = (readLedgerFile(bytes) as { json: LedgerFile }).json;
  const keys = entries[entry]?.parts.record?.value;
  return keys?.kind === "keys" && !isSignedBy(keys.signingKey, known) ? { entry, head } : null;
}
