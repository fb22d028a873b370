import { sha512 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { expect, test } from "vitest";
import { facesFrom, wordsFrom } from "./faces";

const seededFaces = (seed: string) => facesFrom(wordsFrom(sha512(utf8ToBytes(seed))));

function chiSquare(faces: number[], sides: number): number {
  const counts = Array.from({ length: sides }, () => 0);
  for (const face of faces) counts[face - 1]!++;
  const expected = faces.length / sides;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

// Sides, and the chi-square value that fair dice pass once in a thousand tries.
const bounds = [
  [3, 13.82],
  [6, 20.52],
  [10, 27.88],
  [20, 43.82],
  [100, 148.23],
  [1000, 1142.85],
] as const;

test.each(bounds)("a long run of d%i is uniform", (sides, bound) => {
  const draw = seededFaces(`run ${sides}`);
  const faces = Array.from({ length: 60_000 }, () => draw(sides));
  expect(new Set(faces)).toEqual(new Set(Array.from({ length: sides }, (_, index) => index + 1)));
  expect(chiSquare(faces, sides)).toBeLessThan(bound);
});

test("the first two d10 of many outputs are uniform and independent", () => {
  const pairs = Array.from({ length: 10_000 }, (_, index) => {
    const draw = seededFaces(`pair ${index}`);
    return (draw(10) - 1) * 10 + draw(10);
  });
  expect(chiSquare(pairs, 100)).toBeLessThan(148.23);
});

test("skips exactly the words that would favour low faces", () => {
  const words = [4_294_967_290, 4_294_967_295, 4_294_967_289, 4_294_967_295];
  const draw = facesFrom({ next: () => ({ value: words.shift()! }) });
  expect([draw(10), draw(8)]).toEqual([10, 8]);
});
