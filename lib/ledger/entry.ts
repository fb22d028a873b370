import { taggedHash } from "./canonical";
import type { Entry, PartName, Parts } from "./format";
import { listedCommitment } from "./parts";

export function entryHash(ledger: string, { seq, prev, commitments }: Omit<Entry, "hash" | "parts">): string {
  return taggedHash("entry", { ledger, seq, prev, commitments });
}

/** The entry that follows `previous`, with every part open. */
export function chainEntry(ledger: string, previous: Pick<Entry, "seq" | "hash"> | null, parts: Parts): Entry {
  const listed = (name: PartName) => listedCommitment(name, parts[name], parts.record.salt);
  const link = {
    seq: previous ? previous.seq + 1 : 0,
    prev: previous?.hash ?? null,
    commitments: { record: listed("record"), secret: listed("secret"), text: listed("text"), names: listed("names") },
  };
  return { ...link, hash: entryHash(ledger, link), parts };
}

/** The entry with only the named parts open. No part can be checked without the record, so none opens without it. */
export function disclose({ seq, prev, commitments, hash, parts }: Entry, names: readonly PartName[]): Entry {
  const opened = names.includes("record") && parts.record ? names.filter((name) => parts[name]) : [];
  return { seq, prev, commitments, hash, parts: Object.fromEntries(opened.map((name) => [name, parts[name]])) };
}
