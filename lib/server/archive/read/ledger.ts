import type { LedgerFile, Parts } from "@/lib/ledger/format";
import type { LedgerRecord } from "@/lib/ledger/records";
import { invalid } from "@/lib/refusal";
import type { EntrySubject } from "@/lib/server/ledger/append";
import type { Rows } from "../rows";
import { agrees } from "./flaws";
import type { Ids, Kind } from "./ids";

type RecordKind = LedgerRecord["kind"];

/** An open entry. Its text and names may have been erased with an account. */
export interface Logged<Of extends RecordKind> {
  seq: number;
  record: Extract<LedgerRecord, { kind: Of }>;
  parts: Partial<Parts>;
}

type Subject = (EntrySubject & { hidden?: boolean }) | null;

/** A verified ledger, whose entries the archive's rolls and calls must account for, each exactly once. */
export class Ledger {
  private readonly subjects = new Map<number, Subject>();
  private readonly followers = new Map<number, number[]>();
  /** For each entry, the keys under which its ids were given. Throwing a tie again copies those of the first throw. */
  private readonly eras: number[] = [];
  private lastEra = 0;
  private readonly meanings = new Map<string, string>();

  constructor(
    readonly file: LedgerFile,
    private readonly ids: Ids,
  ) {
    for (const { seq, parts } of file.entries) {
      const record = parts.record?.value;
      if (record?.kind === "keys") {
        this.subjects.set(seq, null);
        this.lastEra = seq;
      }
      const copied = record?.kind === "call" ? record.repeats : record?.kind === "roll" ? record.call : null;
      this.eras.push(this.eras[copied ?? seq] ?? this.lastEra);
      const target = record ? targetOf(record) : null;
      if (target === null) continue;
      if (!this.followers.get(target)?.push(seq)) this.followers.set(target, [seq]);
    }
  }

  /** Takes a roll's or a call's entry, and with it those that point at it. */
  claim<Of extends "roll" | "call">(seq: number, kind: Of, subject: Subject): Logged<Of> {
    const logged = this.open(seq, kind);
    agrees(logged && !this.subjects.has(seq), "entry");
    this.subjects.set(seq, subject);
    for (const later of this.followers.get(seq) ?? []) {
      // A reveal is of the whole roll, whichever step it points at.
      this.subjects.set(later, subject && this.open(later, "reveal") ? { ...subject, hidden: false } : subject);
    }
    return logged;
  }

  claimSealed(seq: number, callId: string): void {
    const entry = this.file.entries[seq];
    agrees(entry && !entry.parts.record && !this.subjects.has(seq), "sealed");
    this.subjects.set(seq, { callId, hidden: true });
  }

  /** The entries of these kinds that point at one, oldest first. */
  following<Of extends RecordKind>(seq: number, ...kinds: Of[]): Logged<Of>[] {
    return (this.followers.get(seq) ?? []).flatMap((later) => this.open(later, ...kinds) ?? []);
  }

  open<Of extends RecordKind>(seq: number, ...kinds: Of[]): Logged<Of> | null {
    const parts = this.file.entries[seq]?.parts;
    const record = parts?.record?.value;
    return parts && record && kinds.includes(record.kind as Of) ? ({ seq, record, parts } as Logged<Of>) : null;
  }

  /**
   * Whether an entry's id stands for a thing that now has this one. An entry from before an earlier import has ids
   * that the archive does not, and then it must stand for the same thing wherever it is.
   */
  means(seq: number, kind: Kind, logged: string | null, id: string | null): boolean {
    if (logged === null || id === null) return logged === id;
    const era = this.eras[seq];
    const key = `${era} ${kind} ${logged}`;
    const meaning = (era === this.lastEra && this.ids.find(kind, logged)) || (this.meanings.get(key) ?? id);
    this.meanings.set(key, meaning);
    return meaning === id;
  }

  *rows(campaignId: string): Generator<Rows> {
    for (const entry of this.file.entries) {
      const { seq, hash } = entry;
      if (!this.subjects.has(seq)) invalid("archiveEntryUnused", undefined, { entry: String(seq) });
      yield { ledgerEntry: [{ campaignId, seq, hash, entry: JSON.stringify(entry), ...this.subjects.get(seq) }] };
    }
  }
}

/** The number, also when it is secret: a GM's archive opens that part. */
export function difficultyOf(
  stated: { difficulty: number | null; secretDifficulty: boolean },
  parts: Partial<Parts>,
): number | null {
  if (!stated.secretDifficulty) return stated.difficulty;
  agrees(parts.secret?.value, "difficulty");
  return parts.secret.value.difficulty;
}

export const reasonOf = ({ text }: Partial<Parts>): string => text?.value?.reason ?? "";

function targetOf(record: LedgerRecord): number | null {
  if (record.kind === "amendment" || record.kind === "decision") return record.roll;
  if (record.kind === "contest") return record.call;
  return record.kind === "reveal" ? record.target : null;
}
