import { ed25519 } from "@noble/curves/ed25519.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { vrfSecretKey } from "./vrf";

/** Two unrelated seeds of 32 random bytes each. */
export interface SecretKeys {
  vrfSecret: string;
  signingSecret: string;
}

export interface PublicKeys {
  vrfKey: string;
  signingKey: string;
}

export function publicKeys({ vrfSecret, signingSecret }: SecretKeys): PublicKeys {
  return {
    vrfKey: bytesToHex(vrfSecretKey(hexToBytes(vrfSecret)).publicKey),
    signingKey: bytesToHex(ed25519.getPublicKey(hexToBytes(signingSecret))),
  };
}

const FINGERPRINT_BYTES = 16;

/** A public key in a form that two people can compare: eight groups of four digits. */
export function fingerprint(key: string): string {
  return bytesToHex(sha256(hexToBytes(key)).subarray(0, FINGERPRINT_BYTES)).replace(/.{4}(?!$)/g, "$& ");
}
