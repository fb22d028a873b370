import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes, createView, utf8ToBytes } from "@noble/hashes/utils.js";

const BLOCK_TAG = utf8ToBytes("bitacora-ledger/1/faces\n");
const WORD_BYTES = 4;
const WORD_VALUES = 2 ** 32;

/** The endless run of 32-bit words that a VRF output stands for: HMAC-SHA256 in counter mode. */
export function* wordsFrom(output: Uint8Array): Generator<number, never> {
  const counter = new Uint8Array(WORD_BYTES);
  for (let block = 0; ; block++) {
    createView(counter).setUint32(0, block);
    const bytes = createView(hmac(sha256, output, concatBytes(BLOCK_TAG, counter)));
    for (let offset = 0; offset < bytes.byteLength; offset += WORD_BYTES) yield bytes.getUint32(offset);
  }
}

/** Draws faces from 1 to `sides`. Words past the last whole multiple of `sides` would favour low faces, and are skipped. */
export function facesFrom(words: Iterator<number, never>): (sides: number) => number {
  return (sides) => {
    const limit = WORD_VALUES - (WORD_VALUES % sides);
    for (;;) {
      const word = words.next().value;
      if (word < limit) return (word % sides) + 1;
    }
  };
}
