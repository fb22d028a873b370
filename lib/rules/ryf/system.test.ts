import { expect, test } from "vitest";
import { formatFormula } from "@/lib/dice/format";
import { refusalOf } from "@/lib/dice/testing/refusals";
import { tableOf, type Side } from "../testing/table";
import { ryf } from "./system";

const { judge, oppose, odds, prepare } = tableOf("ryf");

test.each([
  ["normal", 6],
  ["advantage", 9],
  ["disadvantage", 2],
])("R1: a %s roll of 9, 2, 6 keeps %i", (id, total) => {
  expect(judge(ryf.dice.find((preset) => preset.id === id)!.formula, [9, 2, 6]).total).toBe(total);
});

test.each([
  [14, "success"],
  [15, "success"],
  [16, "failure"],
])("R2: 15 against %i is a %s", (difficulty, outcome) => {
  expect(judge("1o3d10+7", [2, 6, 9], difficulty, 2)).toEqual({ total: 15, outcome, levels: 0 });
});

test("R2: the named difficulties", () => {
  expect(ryf.difficulties.map(({ value }) => value)).toEqual([10, 15, 20, 25]);
});

test.each([
  ["mid", [1, 1, 5], "fumble"],
  ["mid", [1, 6, 1], "failure"],
  ["mid", [1, 2, 2], "critical"],
  ["low", [10, 5, 1], "fumble"],
  ["low", [6, 1, 6], "failure"],
  ["low", [1, 1, 10], "fumble"],
  ["high", [1, 1, 1], "fumble"],
  ["high", [1, 1, 2], "critical"],
])("R3: keeping %s of %j is a %s, however high the total", (keep, faces, outcome) => {
  expect(judge(`1o3d10 ${keep} + 50`, faces, 10).outcome).toBe(outcome);
});

test("R3: only the first 1o3d10 counts, and only against a difficulty", () => {
  expect(judge("1o3d10+1o3d10", [5, 5, 5, 1, 1, 1], 6).outcome).toBe("success");
  expect(judge("1d4+1o3d10+1o3d10", [4, 1, 1, 1, 5, 5, 5], 6).outcome).toBe("fumble");
  expect(judge("1o3d10", [1, 1, 1]).outcome).toBeNull();
  expect(odds("1o3d10+1o3d10", 0)!.success).toBeCloseTo(0.972, 12);
});

test("R4: a kept 10 adds throws that keep the same position, where a 1 is just 1", () => {
  expect(judge("1o3d10 high", [1, 10, 2, 10, 3, 4, 1, 1, 1], 21)).toMatchObject({ total: 21, outcome: "success" });
  expect(judge("1o3d10", [10, 9, 1]).total).toBe(9);
});

test("R4: a campaign can switch the explosion off", () => {
  const table = tableOf("ryf", { tensExplode: false });
  expect(table.judge("1o3d10", [10, 10, 10]).total).toBe(10);
  expect(table.odds("1o3d10", 11)!.success).toBe(0);
});

test.each([
  [9, "success", 0],
  [10, "success", 1],
  [19, "success", 1],
  [20, "success", 2],
  [29, "success", 2],
  [30, "critical", 3],
])("R5, R6: %i over the difficulty is a %s with %i levels", (margin, outcome, levels) => {
  expect(judge("1o3d10", [5, 5, 5], 5, margin)).toMatchObject({ outcome, levels });
});

test("R5, R6: a formula without 1o3d10 has neither levels nor criticals", () => {
  expect(judge("1d20+50", [1], 10)).toMatchObject({ outcome: "success", levels: 0 });
  expect(odds("1d20+50", 10)).toMatchObject({ critical: 0, fumble: 0 });
});

test("R6: a campaign can set the margin", () => {
  const table = tableOf("ryf", { criticalMargin: 4 });
  expect(table.judge("1o3d10", [5, 5, 5], 2).outcome).toBe("success");
  expect(table.judge("1o3d10", [6, 6, 6], 2).outcome).toBe("critical");
  expect(table.odds("1o3d10", 2)!.critical).toBeCloseTo(0.5, 12);
});

test("R7: every d6 explodes, and no other die", () => {
  expect(formatFormula(prepare("2d6[a]-(1d6!!+1d8) # b"))).toBe("2d6! [a] - (1d6!! + 1d8) # b");
  expect(judge("1d6", [6, 6, 1]).total).toBe(13);
});

test("R7: the roller or the campaign can switch that off, which leaves R4 and a typed explosion alone", () => {
  expect(formatFormula(prepare("1d6+1d6!", true))).toBe("1d6 + 1d6!");
  expect(prepare("1o3d10", true).expression).toMatchObject({ explodes: true });
  expect(formatFormula(tableOf("ryf", { sixesExplode: false }).prepare("1d6"))).toBe("1d6");
  expect(ryf.offersPlainDice({ sixesExplode: true })).toBe(true);
  expect(ryf.offersPlainDice({ sixesExplode: false })).toBe(false);
});

test.each([
  ["1d6r<6", "formulaEndlessExplosion"],
  ["6/(1d6-7)", "formulaDivisionByZero"],
])("R7: %s is refused once it explodes", (text, code) => {
  expect(refusalOf(() => prepare(text))?.code).toBe(code);
  expect(refusalOf(() => prepare(text, true))).toBeNull();
});

const five: Side = ["1o3d10", [5, 5, 5]];
const keptOne: Side = ["1o3d10+20", [1, 1, 6]];
const fumble: Side = ["1o3d10+20", [1, 1, 5]];

test.each<[string, Side[], string[], boolean]>([
  ["the higher total succeeds", [five, ["1o3d10+40", [2, 2, 2]]], ["failure", "success"], false],
  ["a kept 1 loses to a lower total", [keptOne, five], ["failure", "success"], false],
  ["two kept 1s both fail, and do not tie", [keptOne, fumble], ["failure", "fumble"], false],
  ["a tie is reported", [five, five, fumble], ["failure", "failure", "fumble"], true],
])("R8: %s", (_, sides, outcomes, tie) => {
  expect(oppose(...sides)).toEqual({ outcomes, tie });
});
