import { expect, test } from "vitest";
import { parseFormula } from "./parse";
import { rollWithFaces } from "./roll";
import { tallyFaces } from "./tally";

const rolled = (formula, faces) => rollWithFaces(parseFormula(formula), faces);

test.each([
  ["dropped", "3d4kh1", [1, 4, 4], 4, [1, 0, 0, 2]],
  ["rerolled", "1d4r1", [1, 1, 3], 4, [2, 0, 1, 0]],
  ["exploded", "1d4!", [4, 2], 4, [0, 1, 0, 1]],
  ["repeated", "2x1d4", [2, 3], 4, [0, 1, 1, 0]],
  ["Fudge", "4dF", [-1, 0, 1, 1], "F", [1, 1, 2]],
  ["unkept RyF", "1o3d10", [1, 5, 10], 10, [1, 0, 0, 0, 1, 0, 0, 0, 0, 1]],
])("%s faces are counted", (_, formula, faces, sides, counts) => {
  expect(tallyFaces([rolled(formula, faces)])).toEqual([{ sides, draws: faces.length, counts }]);
});

test("each kind of die has one tally across rolls, the most rolled first", () => {
  expect(tallyFaces([rolled("1d2+1d3", [1, 3]), rolled("1d3", [3])])).toEqual([
    { sides: 3, draws: 2, counts: [0, 0, 2] },
    { sides: 2, draws: 1, counts: [1, 0] },
  ]);
});
