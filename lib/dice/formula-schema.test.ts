import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutText, type Expression } from "./formula";
import { formulaSchema } from "./formula-schema";
import { parseFormula } from "./parse";
import { formulas, SEEDED } from "./testing/arbitraries";

const d6 = parseFormula("1d6").expression;
const once = (expression: unknown) => ({ repeat: 1, expression });

function negated(times: number): Expression {
  let expression = d6;
  for (let done = 0; done < times; done++) expression = { type: "negation", operand: expression };
  return expression;
}

test("accepts any parsed formula without its text", () => {
  fc.assert(
    fc.property(formulas.map(withoutText), (formula) => {
      expect(formulaSchema.parse(formula)).toStrictEqual(formula);
    }),
    SEEDED,
  );
});

test.each(["1+".repeat(99) + "1", "d2+".repeat(66) + "d2", "d2" + "k".repeat(198), "-d2k*".repeat(39) + "1"])(
  "accepts the largest trees that can be typed, case %#",
  (text) => {
    expect(formulaSchema.safeParse(parseFormula(text)).success).toBe(true);
  },
);

test.each([
  ["nothing", null],
  ["notation", "1d6"],
  ["a comment", parseFormula("1d6 # a")],
  ["a label", parseFormula("1d6[a]")],
  ["an unknown field", once({ ...d6, loaded: true })],
  ["a missing field", once({ type: "trio", keep: "mid" })],
  ["a fraction", once({ ...d6, sides: 2.5 })],
  ["minus zero", once({ type: "constant", value: -0 })],
  ["too many repeats", { repeat: 21, expression: d6 }],
  ["too many sides", once({ ...d6, sides: 1e12 })],
  ["an endless explosion", once({ ...d6, sides: 1, explode: "add" })],
  ["a division by zero", once({ type: "operation", operator: "/", left: d6, right: { type: "constant", value: 0 } })],
  ["too many brackets", once(negated(12))],
  ["a tree deeper than the stack", once(negated(100_000))],
])("rejects %s", (_, value) => {
  expect(formulaSchema.safeParse(value).success).toBe(false);
});
