import { expect, test } from "vitest";
import { chosenFormula } from "./roll-form";

test.each([
  ...["3", " + 3 ", "＋３"].map((bonus) => [bonus, "1d20+3"]),
  ...["-2", "− 2", "‒2"].map((bonus) => [bonus, "1d20-2"]),
  ...["", " ", "\u200b"].map((bonus) => [bonus, "1d20"]),
  ["1d4", "1d20+1d4"],
  ["-1d4", "1d20-1d4"],
])("a bonus of %j gives %s", (bonus, formula) => {
  expect(chosenFormula({ formula: "", dice: "1d20", bonus })).toBe(formula);
});
