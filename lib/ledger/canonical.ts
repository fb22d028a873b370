import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import canonicalize from "canonicalize";
import type { PartName } from "./format";

/** What some bytes are for. Bytes made for one purpose never pass for another. */
type Purpose = `part/${PartName}` | "seal" | "entry" | "head" | "draw";

/** The RFC 8785 form of a JSON value. */
export function canonicalJson(value: unknown): string {
  return canonicalize(value) ?? "null";
}

export function sameJson(one: unknown, other: unknown): boolean {
  return canonicalJson(one) === canonicalJson(other);
}

export function taggedBytes(purpose: Purpose, value: unknown): Uint8Array {
  return utf8ToBytes(`bitacora-ledger/1/${purpose}\n${canonicalJson(value)}`);
}

export function taggedHash(purpose: Purpose, value: unknown): string {
  return bytesToHex(sha256(taggedBytes(purpose, value)));
}
