import { expect, test } from "vitest";
import { translator } from "@/lib/dice/testing/translator";
import { tableOf } from "../testing/table";
import { fudge } from "./system";

const { judge, oppose } = tableOf("fudge");

test.each([
  [0, "success"],
  [1, "failure"],
])("F1: Fair against %i is a %s", (difficulty, outcome) => {
  expect(judge("4dF+1", [-1, -1, 0, 1], difficulty)).toEqual({ total: 0, outcome, levels: 0 });
});

test.each([
  [-5, "Terrible −2", "Terrible −2"],
  [-3, "Terrible", "Terrible"],
  [-2, "Pobre", "Poor"],
  [-1, "Mediocre", "Mediocre"],
  [0, "Normal", "Fair"],
  [1, "Bueno", "Good"],
  [2, "Grande", "Great"],
  [3, "Excepcional", "Superb"],
  [4, "Legendario", "Legendary"],
  [5, "Legendario +1", "Legendary +1"],
])("F1: %i is %s", (total, spanish, english) => {
  expect(fudge.nameTotal(total, translator("es"))).toBe(spanish);
  expect(fudge.nameTotal(total, translator("en"))).toBe(english);
});

test("F3: a tie is reported so that it can be rolled again", () => {
  expect(oppose(["4dF+1", [0, 0, 0, 0]], ["4dF", [1, 1, 0, -1]]).tie).toBe(true);
});
