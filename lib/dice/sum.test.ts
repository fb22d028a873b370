import { expect, test } from "vitest";
import { parseFormula } from "./parse";
import { rollWithFaces } from "./roll";
import { sumInWords } from "./sum";

test.each([
  ["1o3d10+9", [2, 6, 9], "6 + 9"],
  ["(1d6+3)*2", [4], "(4 + 3) × 2"],
  ["1d8[sable]-2d4/2 # tajo", [5, 1, 2], "5 [sable] − 3 ÷ 2"],
  ["2dF+1", [-1, -1], "−2 + 1"],
  ["1d6+2dF", [4, -1, 0], "4 − 1"],
  ["-1dF", [-1], "−(−1)"],
])("%s with %j is %s", (text, faces, words) => {
  const formula = parseFormula(text);
  expect(sumInWords(formula, rollWithFaces(formula, faces).repeats[0]!)).toBe(words);
});
