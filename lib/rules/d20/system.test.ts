import { expect, test } from "vitest";
import { tableOf } from "../testing/table";

const { judge, oppose } = tableOf("d20");

test.each([
  [10, 5, "success"],
  [9, 5, "failure"],
  [1, 14, "success"],
  [1, 0, "failure"],
  [20, -6, "failure"],
  [20, 40, "success"],
])("D1: a natural %i with %i against DC 15 is a %s", (face, modifier, outcome) => {
  expect(judge("1d20", [face], 15, modifier)).toEqual({ total: face + modifier, outcome, levels: 0 });
});

test("D1: a d6 does not explode, and 1o3d10 cannot fumble", () => {
  expect(judge("1d6+1o3d10", [6, 1, 1, 1], 7).outcome).toBe("success");
});

test("D7: the higher total wins, and a tie is reported so that it can be rolled again", () => {
  expect(oppose(["1d20+20", [1]], ["1d20", [20]])).toEqual({ outcomes: ["success", "failure"], tie: false });
  expect(oppose(["1d20+19", [1]], ["1d20", [20]]).tie).toBe(true);
});
