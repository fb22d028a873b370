// Version 1 of the ledger format, which docs/ledger.md specifies. Bytes are written as lower-case hex.
import type { LedgerRecord } from "./records";

export const LEDGER_FORMAT = "bitacora-ledger";
export const LEDGER_VERSION = 1;

export const PART_NAMES = ["record", "secret", "text", "names"] as const;
export type PartName = (typeof PART_NAMES)[number];

export interface Part<T> {
  /** 16 random bytes, so that a closed part cannot be guessed from its commitment. */
  salt: string;
  value: T;
}

export interface SecretValue {
  difficulty: number;
}

export interface TextValue {
  reason: string;
  /** As typed, on a roll. */
  formula?: string;
}

/** Display names by role, such as `roller`, `character` and `scene`. */
export type NamesValue = Record<string, string | null>;

/** An unused part holds null under a salt of its own, so that sealed entries all look alike. */
export interface Parts {
  record: Part<LedgerRecord>;
  secret: Part<SecretValue | null>;
  text: Part<TextValue | null>;
  names: Part<NamesValue | null>;
}

export interface Entry {
  seq: number;
  prev: string | null;
  /** Of `secret`, `text` and `names`, these are sealed (see `sealCommitment`): a request uses `commitment()` instead. */
  commitments: Record<PartName, string>;
  hash: string;
  /** Those that the reader may see. With none the entry is sealed. */
  parts: Partial<Parts>;
}

export interface Head {
  ledger: string;
  /** How many entries there are. */
  size: number;
  /** The last entry's. */
  hash: string;
}

export interface SignedHead extends Head {
  signature: string;
}

export interface LedgerFile {
  format: typeof LEDGER_FORMAT;
  version: typeof LEDGER_VERSION;
  ledger: string;
  entries: Entry[];
  head: SignedHead;
}
