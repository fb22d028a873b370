import type { Formula } from "@/lib/dice/formula";
import type { Rolled } from "@/lib/dice/result";
import type { SignedHead } from "./format";
import type { Result, Supplied } from "./records";

/** These say nothing against the file: it is only that this verifier cannot read it. */
export const UNREADABLE_CODES = ["notJson", "otherFormat", "newerVersion", "unknownRules"] as const;

export const ALTERED_CODES = [
  "repeatedField",
  "malformedFile",
  "malformedEntry",
  "order",
  "link",
  "hash",
  "commitment",
  "head",
  "signature",
  "keys",
  "keyChange",
  "request",
  "step",
  "drawnTwice",
  "nonceReused",
  "formula",
  "proof",
  "faces",
  "secret",
  "results",
  "reference",
  "answer",
  "answeredTwice",
  "contest",
  "otherLedger",
  "shortened",
  "rewritten",
] as const;

export type ProblemCode = (typeof UNREADABLE_CODES)[number] | (typeof ALTERED_CODES)[number];

export interface Problem {
  code: ProblemCode;
  /** The entry's `seq`, or null when it concerns the whole file. */
  entry: number | null;
}

/** `notCheckable` rests on a closed part or entry; `unproved` is a roll whose proof was left out by `only`. */
export type EntryStatus = "verified" | "sealed" | "notCheckable" | "unproved" | "failed";

export interface Fingerprints {
  vrf: string;
  signing: string;
}

/** Anyone who holds an export can continue it under new keys, so nothing vouches for a change. */
export interface KeyChange {
  entry: number;
  from: Fingerprints;
  to: Fingerprints;
}

/** A roll after its amendments and contests. */
export interface RollState {
  /** The weakest among the roll and the entries that changed it. */
  status: Exclude<EntryStatus, "sealed" | "failed">;
  /** Null when the text is closed. */
  reason: string | null;
  /** As the rules prepared it. */
  formula: Formula;
  /** Every face, in the order drawn, and its fate. */
  rolled: Rolled;
  /** Null when there is none, or it is secret and closed. */
  difficulty: number | null;
  secretDifficulty: boolean;
  adjustment: number;
  void: boolean;
  results: Result[];
}

export interface Report {
  verdict: "sound" | "altered" | "unreadable";
  problems: Problem[];
  /** Of entries of every kind. */
  counts: Record<EntryStatus, number>;
  /** Those of the first entry. */
  firstKeys: Fingerprints | null;
  keyChanges: KeyChange[];
  serverSupplied: { entry: number; supplied: Supplied[] }[];
  /** The head to remember. Null unless the ledger is sound. */
  head: SignedHead | null;
  /** Every open roll that passed, by `seq`. */
  rolls: Map<number, RollState>;
}

export function emptyReport(): Report {
  return {
    verdict: "sound",
    problems: [],
    counts: { verified: 0, sealed: 0, notCheckable: 0, unproved: 0, failed: 0 },
    firstKeys: null,
    keyChanges: [],
    serverSupplied: [],
    head: null,
    rolls: new Map(),
  };
}

export function verdictOf(problems: Problem[]): Report["verdict"] {
  if (problems.length === 0) return "sound";
  return problems.every(({ code }) => UNREADABLE_CODES.some((known) => known === code)) ? "unreadable" : "altered";
}

/** The report on a file whose entries could not be reached. */
export function rejectedFile(code: ProblemCode): Report {
  const problems = [{ code, entry: null }];
  return { ...emptyReport(), verdict: verdictOf(problems), problems };
}
