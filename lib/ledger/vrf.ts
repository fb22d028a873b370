// ECVRF-EDWARDS25519-SHA512-ELL2, as RFC 9381 defines it. The short comments give the RFC's names.
import { mulAddUnsafe } from "@noble/curves/abstract/curve.js";
import type { EdwardsPoint } from "@noble/curves/abstract/edwards.js";
import { ed25519, ed25519_hasher } from "@noble/curves/ed25519.js";
import { bytesToNumberLE, concatBytes, numberToBytesLE } from "@noble/curves/utils.js";
import { sha512 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";

const { Point } = ed25519;
const Scalar = Point.Fn;

const SUITE = 0x04;
const CURVE_TAG = concatBytes(utf8ToBytes("ECVRF_edwards25519_XMD:SHA-512_ELL2_NU_"), Uint8Array.of(SUITE));
const STAGE = { challenge: 0x02, output: 0x03 };
const POINT_BYTES = 32;
const CHALLENGE_BYTES = 16;
const SCALAR_BYTES = 32;

export interface VrfSecretKey {
  scalar: bigint;
  prefix: Uint8Array;
  publicKey: Uint8Array;
}

export interface VrfPublicKey {
  point: EdwardsPoint;
  bytes: Uint8Array;
}

export function vrfSecretKey(seed: Uint8Array): VrfSecretKey {
  const { scalar, prefix, pointBytes } = ed25519.utils.getExtendedPublicKey(seed);
  return { scalar, prefix, publicKey: pointBytes };
}

/** Null for what is not a point, and for a point of small order, under which an input has many valid outputs. */
export function vrfPublicKey(bytes: Uint8Array): VrfPublicKey | null {
  const point = decodePoint(bytes);
  return point && !point.isSmallOrder() ? { point, bytes } : null;
}

export function vrfProve(key: VrfSecretKey, input: Uint8Array): { proof: Uint8Array; output: Uint8Array } {
  const base = inputPoint(key.publicKey, input);
  const baseBytes = base.toBytes();
  const gamma = base.multiply(key.scalar);
  const gammaBytes = gamma.toBytes();
  const nonce = Scalar.create(bytesToNumberLE(sha512(concatBytes(key.prefix, baseBytes))));
  const challenge = challengeOf(key.publicKey, baseBytes, gammaBytes, Point.BASE.multiply(nonce), base.multiply(nonce));
  const response = Scalar.create(nonce + challenge * key.scalar);
  return {
    proof: concatBytes(
      gammaBytes,
      numberToBytesLE(challenge, CHALLENGE_BYTES),
      numberToBytesLE(response, SCALAR_BYTES),
    ),
    output: outputOf(gamma),
  };
}

/** The one output that this key gives for this input, or null if the proof does not hold. */
export function vrfVerify(key: VrfPublicKey, input: Uint8Array, proof: Uint8Array): Uint8Array | null {
  if (proof.length !== POINT_BYTES + CHALLENGE_BYTES + SCALAR_BYTES) return null;
  const gammaBytes = proof.subarray(0, POINT_BYTES);
  const gamma = decodePoint(gammaBytes);
  const challenge = bytesToNumberLE(proof.subarray(POINT_BYTES, -SCALAR_BYTES));
  const response = bytesToNumberLE(proof.subarray(-SCALAR_BYTES));
  if (!gamma || !Scalar.isValid(response)) return null;

  const base = inputPoint(key.bytes, input);
  const u = Point.BASE.multiplyUnsafe(response).subtract(key.point.multiplyUnsafe(challenge));
  const v = mulAddUnsafe(Point, [base, gamma.negate()], [response, challenge]);
  return challengeOf(key.bytes, base.toBytes(), gammaBytes, u, v) === challenge ? outputOf(gamma) : null;
}

/** The output that a proof stands for if it holds, which this does not check. */
export function vrfClaimedOutput(proof: Uint8Array): Uint8Array | null {
  const gamma = decodePoint(proof.subarray(0, POINT_BYTES));
  return gamma && outputOf(gamma);
}

function decodePoint(bytes: Uint8Array): EdwardsPoint | null {
  try {
    return Point.fromBytes(bytes);
  } catch {
    return null;
  }
}

/** H */
function inputPoint(publicKey: Uint8Array, input: Uint8Array): EdwardsPoint {
  return ed25519_hasher.encodeToCurve(concatBytes(publicKey, input), { DST: CURVE_TAG });
}

/** c */
function challengeOf(key: Uint8Array, base: Uint8Array, gamma: Uint8Array, u: EdwardsPoint, v: EdwardsPoint): bigint {
  const hash = stageHash(STAGE.challenge, key, base, gamma, u.toBytes(), v.toBytes());
  return bytesToNumberLE(hash.subarray(0, CHALLENGE_BYTES));
}

/** beta */
function outputOf(gamma: EdwardsPoint): Uint8Array {
  return stageHash(STAGE.output, gamma.clearCofactor().toBytes());
}

function stageHash(stage: number, ...points: Uint8Array[]): Uint8Array {
  return sha512(concatBytes(Uint8Array.of(SUITE, stage), ...points, Uint8Array.of(0)));
}
