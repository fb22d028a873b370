import { ed25519 } from "@noble/curves/ed25519.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { taggedBytes } from "./canonical";
import type { Head, SignedHead } from "./format";

export function signHead(signingSecret: string, { ledger, size, hash }: Head): SignedHead {
  const head = { ledger, size, hash };
  return { ...head, signature: bytesToHex(ed25519.sign(taggedBytes("head", head), hexToBytes(signingSecret))) };
}

export function isSignedBy(signingKey: string, { ledger, size, hash, signature }: SignedHead): boolean {
  const message = taggedBytes("head", { ledger, size, hash });
  // The default, ZIP 215, accepts keys of small order, for which anyone can sign.
  return ed25519.verify(hexToBytes(signature), message, hexToBytes(signingKey), { zip215: false });
}
