import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatFormula } from "./format";
import { withoutText } from "./formula";
import { parseFormula } from "./parse";
import { formulas, SEEDED } from "./testing/arbitraries";
import { refusalOf } from "./testing/refusals";
import { LANGUAGES, translator } from "./testing/translator";

const nested = (depth: number) => `${"(".repeat(depth)}1d6${")".repeat(depth)}`;

describe("notation", () => {
  test.each([
    ["d20", "1d20"],
    ["D%", "1d100"],
    ["4df", "4dF"],
    ["1 O 3 D 10 MEDIO", "1o3d10"],
    ["1o3d10menor+8", "1o3d10 low + 8"],
    ["1o3d10 mayor", "1o3d10 high"],
    ["4d6k", "4d6kh1"],
    ["5 d 6 DL kh 3 dh kl2", "5d6dl1kh3dh1kl2"],
    ["4d6kh3!ro1", "4d6ro1!kh3"],
    ["2d6!!rr<3", "2d6r<3!!"],
    ["4dFr-1>=0", "4dFr-1>=0"],
    ["5d10!≥8", "5d10!>=8"],
    ["5d10 ≤ 3", "5d10<=3"],
    ["1d20+-2", "1d20 - 2"],
    ["1d20--2", "1d20 + 2"],
    ["1d20 − 2 – 1 ‒ 3", "1d20 - 2 - 1 - 3"],
    ["+ 3", "3"],
    ["6×1d6÷2", "6 * 1d6 / 2"],
    ["6X4d6kh3", "6x 4d6kh3"],
    ["((1d6)+3)*2", "(1d6 + 3) * 2"],
    ["1d6-(2-1)", "1d6 - (2 - 1)"],
    ["-(1d6+1)", "-(1d6 + 1)"],
    ["(1d6+3)[ fuego ]+1[]", "(1d6 + 3) [fuego] + 1"],
    ["(1d6[a])[b]", "1d6 [a, b]"],
    ["/r d20 # Avistar [2] – ya", "1d20 # Avistar [2] – ya"],
    ["/ROLL 2x d20 #", "2x 1d20"],
    ["!r1d20", "1d20"],
    ["\uFEFF1d20\u00A0+\t3\u200B\r\n", "1d20 + 3"],
    ["1d8[espado\u0301n]", "1d8 [espadón]"],
    ["1d8 # a\u0000b\uD800", "1d8 # a b\uFFFD"],
  ])("reads %j as %j", (text, canonical) => {
    expect(formatFormula(parseFormula(text))).toBe(canonical);
  });

  test("gives the tree that ledgers store", () => {
    expect(withoutText(parseFormula("2x 4d6ro1!kh3>=5[a] - 1o3d10 * -2 # b"))).toStrictEqual({
      repeat: 2,
      expression: {
        type: "operation",
        operator: "-",
        left: {
          type: "dice",
          count: 4,
          sides: 6,
          reroll: { comparison: "=", value: 1, once: true },
          explode: "add",
          selections: [{ action: "keep", end: "highest", count: 3 }],
          pool: { comparison: ">=", value: 5 },
        },
        right: {
          type: "operation",
          operator: "*",
          left: { type: "trio", keep: "mid", explodes: true },
          right: { type: "negation", operand: { type: "constant", value: 2 } },
        },
      },
    });
  });
});

describe("refusals", () => {
  test.each([
    ["formulaTooLong", `1d6#${"🎲".repeat(196)}`, `1d6#${"a".repeat(197)}`],
    ["formulaTooLong", `1d6#${"o\u0301".repeat(196)}`, "1".repeat(1_000_000)],
    ["formulaTooDeep", `${nested(10)}[(]#(`, nested(11)],
    ["formulaTooDeep", "(1)+".repeat(11) + "1", "(".repeat(200)],
    ["formulaTooManyDice", "100d6", "101d6"],
    ["formulaNoDice", "1d6", "1d6+0d6"],
    ["formulaSides", "1d1000", "1d1001"],
    ["formulaSides", "1d1", "1d0"],
    ["formulaRepeats", "20x1d6", "21x1d6"],
    ["formulaRepeats", "1x1d6", "0x1d6"],
    ["formulaTooManyDraws", "10x100d6", "11x91d6"],
    ["formulaTooManyDraws", "20x47d6+1o3d10", "20x48d6+1o3d10"],
    ["formulaKeepsNothing", "2d6dl1", "2d6dl1dh1"],
    ["formulaKeepsNothing", "2d6kh5", "2d6kh0"],
    ["formulaEndlessReroll", "1d6r<6", "1d6r<=6"],
    ["formulaEndlessReroll", "1d1ro1", "1d1r1"],
    ["formulaEndlessExplosion", "1d2!", "1d1!!"],
    ["formulaEndlessExplosion", "1d6ro<6!", "1d6r<6!"],
    ["formulaDivisionByZero", "6/1d6", "6/(1d6-1)"],
    ["formulaDivisionByZero", "6/(1d6-7)", "6/(1d6!-7)"],
    ["formulaDivisionByZero", "6/(1dF+2)", "6/1dF"],
    ["formulaDivisionByZero", "6/(2d6>3+1)", "6/2d6>3"],
    ["formulaDivisionByZero", "6/(1d6/1)", "6/(1d6/2)"],
    ["formulaTooLarge", "1000000000000000", "1000000000000000+1"],
    ["formulaTooLarge", "d1000*d1000*d1000", "d1000!*d1000!*d1000!*0"],
    ["formulaTooLarge", "1d6>7", `1d6>${"9".repeat(30)}`],
    ["formulaRepeatedModifier", "1d6r1!", "1d6r1r2"],
    ["formulaRepeatedModifier", "1d6!!", "1d6!!!"],
    ["formulaEmpty", "0", " \uFEFF"],
    ["formulaUnfinished", "1d20+1", "1d20+"],
    ["formulaUnfinished", "1d20[a]", "1d20[a"],
    ["formulaUnexpected", "1d 20", "1d2 0"],
    ["formulaUnexpected", "1o3d10", "1o3d100"],
    ["formulaUnexpected", "1d6+1", "1d6+1.5"],
    ["formulaUnexpected", "1d6+d6", "1d6 d6"],
  ])("%s, case %#, starts just past what is accepted", (code, accepted, refused) => {
    expect(refusalOf(() => parseFormula(accepted))).toBeNull();
    const refusal = refusalOf(() => parseFormula(refused));
    expect(refusal).toMatchObject({ kind: "invalid", code });
    for (const language of LANGUAGES) expect(translator(language)(code, refusal!.values)).not.toContain("{");
  });

  test("name the limit, or quote what could not be read", () => {
    expect(refusalOf(() => parseFormula("101d6"))!.values).toEqual({ limit: 100 });
    expect(refusalOf(() => parseFormula("1d20 + fuerza"))!.values).toEqual({ text: "fuerza" });
  });
});

test("any text parses or is refused with a message", () => {
  const tokens = fc.constantFrom(..."0 1 6 20 999 d F % o3d10 k h l r o ! < > = + - * / ( ) [ ] # x".split(" "), " ");
  const t = translator("es");
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: tokens })), (text) => {
      const refusal = refusalOf(() => parseFormula(text));
      if (refusal) expect(t(refusal.code, refusal.values)).not.toBe("");
    }),
    { ...SEEDED, numRuns: 5000 },
  );
});

test("a formula survives both its canonical notation and JSON", () => {
  fc.assert(
    fc.property(formulas, (formula) => {
      expect(parseFormula(formatFormula(formula))).toStrictEqual(formula);
      expect(JSON.parse(JSON.stringify(formula))).toStrictEqual(formula);
    }),
    SEEDED,
  );
});
