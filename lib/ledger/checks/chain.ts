import { entryHash } from "../entry";
import type { Head } from "../format";
import { isSignedBy } from "../head";
import type { Problem, ProblemCode } from "../report";
import { type Envelope, isLink, type Link } from "../schema";

/** `previous` is null before the first entry. */
export function linkProblem(ledger: string, link: Link, previous: Link | null): ProblemCode | null {
  if (link.seq !== (previous ? previous.seq + 1 : 0)) return "order";
  if (link.hash !== entryHash(ledger, link)) return "hash";
  return link.prev === (previous?.hash ?? null) ? null : "link";
}

export function headProblems(file: Envelope, signingKey: string | undefined): Problem[] {
  const { head, ledger, entries } = file;
  if (head.ledger !== ledger || head.size !== entries.length || !leadsTo(file, head)) {
    return [{ code: "head", entry: null }];
  }
  return signingKey && isSignedBy(signingKey, head) ? [] : [{ code: "signature", entry: null }];
}

/** Every head seen before must be a prefix of the log. The earliest one that is not says best where it changed. */
export function knownHeadProblems(file: Envelope, knownHeads: readonly Head[]): Problem[] {
  if (knownHeads.some(({ ledger }) => ledger !== file.ledger)) return [{ code: "otherLedger", entry: null }];
  const lost = knownHeads.toSorted((one, other) => one.size - other.size).find((head) => !leadsTo(file, head));
  return lost ? [{ code: lost.size > file.entries.length ? "shortened" : "rewritten", entry: lost.size - 1 }] : [];
}

function leadsTo({ entries }: Envelope, { size, hash }: Head): boolean {
  const last = entries[size - 1];
  return isLink(last) && last.hash === hash;
}
