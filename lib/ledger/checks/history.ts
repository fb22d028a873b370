import type { CallRecord, LedgerRecord, RollRecord } from "../records";
import type { Fingerprints, Report, RollState } from "../report";
import type { Link, OpenParts } from "../schema";
import type { VrfPublicKey } from "../vrf";
import { demand } from "./fault";

/** An entry whose open parts match their commitments. */
export type OpenEntry = Omit<Link, "parts"> & { parts: OpenParts };

export type Passed = RollState["status"];

export interface KnownRoll {
  record: RollRecord;
  state: RollState;
}

export interface KnownCall {
  record: CallRecord;
  entry: OpenEntry;
  /** The open ones, by `seq`. */
  answers: Map<number, KnownRoll>;
  /** Counts from 1 along the calls that roll a tie again. Null if one of them is sealed. */
  attempt: number | null;
  /** Its latest contest. `tied` has those who must roll again, and is null if that could not be checked. */
  contest?: { tie: boolean; tied: (string | null)[] | null };
  repeated?: true;
}

/** What the entries so far have established. */
export class History {
  keys: { vrf: VrfPublicKey; signing: string; fingerprints: Fingerprints } | null = null;
  readonly rolls = new Map<number, KnownRoll>();
  readonly calls = new Map<number, KnownCall>();
  readonly draws = new Map<string, RollRecord[]>();
  /** The latest entry that was sealed or failed. It could have been of any kind. */
  lastUnread = -1;
  private readonly kinds = new Map<number, LedgerRecord["kind"]>();

  constructor(
    readonly ledger: string,
    readonly report: Report,
  ) {}

  noteRead({ seq, parts }: OpenEntry): void {
    this.kinds.set(seq, parts.record.value.kind);
  }

  /** Whether the entry that another points to could be read. It must come earlier, and be of one of these kinds. */
  canFollow(from: OpenEntry, target: number, ...kinds: LedgerRecord["kind"][]): boolean {
    const kind = this.kinds.get(target);
    demand(target < from.seq && (kind === undefined || kinds.includes(kind)), "reference");
    return kind !== undefined;
  }
}

const WEAKEST_FIRST: Passed[] = ["unproved", "notCheckable"];

export function weakest(...statuses: Passed[]): Passed {
  return WEAKEST_FIRST.find((status) => statuses.includes(status)) ?? "verified";
}
