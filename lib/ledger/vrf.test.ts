import { existsSync, readFileSync } from "node:fs";
import { ED25519_TORSION_SUBGROUP, ed25519 } from "@noble/curves/ed25519.js";
import { bytesToNumberLE, concatBytes, numberToBytesLE } from "@noble/curves/utils.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { vrfProve, vrfPublicKey, vrfSecretKey, vrfVerify } from "./vrf";

const vectorFile = new URL("../../../shared/public/ecvrf-ell2.json", import.meta.url);

test.skipIf(!existsSync(vectorFile))("matches the vectors of RFC 9381", () => {
  const vectors: Record<"sk" | "pk" | "alpha" | "pi" | "beta", string>[] = JSON.parse(
    readFileSync(vectorFile, "utf8"),
  ).vectors;
  expect(vectors).not.toHaveLength(0);
  for (const { sk, pk, alpha, pi, beta } of vectors) {
    const key = vrfSecretKey(hexToBytes(sk));
    const { proof, output } = vrfProve(key, hexToBytes(alpha));
    expect([key.publicKey, proof, output].map((bytes) => bytesToHex(bytes))).toEqual([pk, pi, beta]);
    expect(vrfVerify(vrfPublicKey(hexToBytes(pk))!, hexToBytes(alpha), hexToBytes(pi))).toEqual(hexToBytes(beta));
  }
});

test("a proof gives the verifier the prover's output, for any key and input", () => {
  fc.assert(
    fc.property(fc.uint8Array({ minLength: 32, maxLength: 32 }), fc.uint8Array(), (seed, input) => {
      const key = vrfSecretKey(seed);
      const { proof, output } = vrfProve(key, input);
      expect(vrfVerify(vrfPublicKey(key.publicKey)!, input, proof)).toEqual(output);
    }),
    { numRuns: 20 },
  );
});

describe("refuses", () => {
  const secretKey = vrfSecretKey(new Uint8Array(32).fill(1));
  const publicKey = vrfPublicKey(secretKey.publicKey)!;
  const input = utf8ToBytes("climb the wall");
  const { proof } = vrfProve(secretKey, input);

  test("a proof of another input or under another key", () => {
    const otherKey = vrfPublicKey(vrfSecretKey(new Uint8Array(32).fill(2)).publicKey)!;
    expect(vrfVerify(publicKey, utf8ToBytes("climb the mast"), proof)).toBeNull();
    expect(vrfVerify(otherKey, input, proof)).toBeNull();
  });

  test("a proof with any byte changed, missing or added", () => {
    proof.forEach((byte, index) => expect(vrfVerify(publicKey, input, proof.with(index, byte ^ 1))).toBeNull());
    expect(vrfVerify(publicKey, input, proof.subarray(1))).toBeNull();
    expect(vrfVerify(publicKey, input, concatBytes(proof, Uint8Array.of(0)))).toBeNull();
  });

  test("a scalar out of range, though it is right modulo the group's order", () => {
    const response = bytesToNumberLE(proof.subarray(48)) + ed25519.Point.Fn.ORDER;
    expect(vrfVerify(publicKey, input, concatBytes(proof.subarray(0, 48), numberToBytesLE(response, 32)))).toBeNull();
  });

  test.each(ED25519_TORSION_SUBGROUP)("the small-order key %s", (key) => {
    expect(vrfPublicKey(hexToBytes(key))).toBeNull();
  });

  test("a key that is off the curve or not in its one encoding", () => {
    expect(vrfPublicKey(numberToBytesLE(2n, 32))).toBeNull();
    expect(vrfPublicKey(numberToBytesLE(3n, 32))).not.toBeNull();
    expect(vrfPublicKey(numberToBytesLE(ed25519.Point.Fp.ORDER + 3n, 32))).toBeNull();
  });
});
