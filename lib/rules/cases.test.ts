import { expect, test } from "vitest";
import { parseFormula } from "@/lib/dice/parse";
import { refusalOf } from "@/lib/dice/testing/refusals";
import diceCases from "./cases/dice.json";
import oddsCases from "./cases/odds.json";
import type { Odds } from "./contract";
import { systemForFormula, type SystemId } from "./registry";
import { tableOf } from "./testing/table";

// The results in dice.json are model-labelled; those in odds.json come from exact enumeration.

test.each(diceCases.filter((sample) => !sample.refused))("$formula with $faces", (sample) => {
  const system = (sample.system as SystemId | undefined) ?? systemForFormula(parseFormula(sample.formula));
  expect(tableOf(system).judge(sample.formula, sample.faces!, sample.difficulty)).toMatchObject(sample.result!);
});

test.each(diceCases.filter((sample) => sample.refused))("$formula is refused", ({ formula }) => {
  expect(refusalOf(() => parseFormula(formula))?.kind).toBe("invalid");
});

test.each(oddsCases)("odds of $formula against $difficulty", ({ system, formula, difficulty, odds }) => {
  const computed = tableOf(system as SystemId).odds(formula, difficulty)!;
  for (const [name, chance] of Object.entries(odds)) expect(computed[name as keyof Odds]).toBeCloseTo(chance, 12);
});
