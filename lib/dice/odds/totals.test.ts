import fc from "fast-check";
import { expect, test } from "vitest";
import { sumOf } from "../arithmetic";
import type { Formula } from "../formula";
import { parseFormula } from "../parse";
import { diceText, expressionText, parsed, SEEDED } from "../testing/arbitraries";
import { enumerate } from "../testing/enumerate";
import { chanceOfAtLeast } from "./distribution";
import { totalsOf } from "./totals";

const totals = (text: string) => totalsOf(parseFormula(text));

/** No total may have less than enumeration found for it, and together they must come to 1. */
function expectToMatchEnumeration(formula: Formula, floor: number): void {
  const found = new Map<number, number>();
  const givenUp = enumerate(
    formula,
    ({ repeats }, chance) => found.set(repeats[0]!.total, (found.get(repeats[0]!.total) ?? 0) + chance),
    floor,
  );
  const computed = totalsOf(formula)!;
  expect(givenUp).toBeLessThan(0.01);
  expect(sumOf([...computed.values()])).toBeCloseTo(1, 11);
  for (const [total, chance] of found) expect(computed.get(total)).toBeGreaterThan(chance - 1e-12);
}

test("equals enumeration for rerolls, keep, drop and pools", () => {
  const dice = diceText(["1", "2", "3", "4"], ["2", "3", "4", "F"], ["", "ro1", "ro>=2"]);
  fc.assert(
    fc.property(parsed(dice), (formula) => expectToMatchEnumeration(formula, 0)),
    { ...SEEDED, numRuns: 100 },
  );
});

test("equals enumeration for arithmetic", () => {
  const arithmetic = expressionText(fc.constantFrom("d2", "d4", "dF", "2d2kl"), 2);
  fc.assert(
    fc.property(parsed(arithmetic), (formula) => expectToMatchEnumeration(formula, 0)),
    { ...SEEDED, numRuns: 200 },
  );
});

test("agrees with enumeration, as far as that can go, for endless chains", () => {
  const dice = diceText(["1", "2"], ["3", "4", "F"], ["!", "!", "!!", "r1", "ro2!", "r3!", "ro3!!"]);
  fc.assert(
    fc.property(parsed(dice), (formula) => expectToMatchEnumeration(formula, 1e-7)),
    { ...SEEDED, numRuns: 40 },
  );
});

test.each(["3d4!kh2", "3d4!dl1dh1", "3d4!kl2>=3", "2d4r1!", "2d4r1!!kl"])("agrees with enumeration for %s", (text) => {
  expectToMatchEnumeration(parseFormula(text), 1e-7);
});

test.each([
  ["1d6!", 61, 6 ** -10],
  ["100d20kh1", 20, 1 - 0.95 ** 100],
  ["2d1000kl1", 501, 0.25],
  ["100d10>=10", 1, 1 - 0.9 ** 100],
  ["99d6", 347, 0.5],
  ["1d20r<20", 20, 1],
])("%s reaches %i as the closed form says", (text, target, chance) => {
  expect(chanceOfAtLeast(totals(text)!, target)).toBeCloseTo(chance, 12);
});

test.each(["100d6!", "20d20dl5", "10d10!!kh3", "10x100d6", "20x1o3d10 high+3d6!", "1d100*1d100", "100d10!>=8"])(
  "works out %s",
  (text) => {
    expect(sumOf([...totals(text)!.values()])).toBeCloseTo(1, 11);
  },
);

test.each(["100d1000", "100d1000kh50", "d1000*d1000*d1000", "100d6!!dl1dh1"])("gives up on %s", (text) => {
  expect(totals(text)).toBeNull();
});

test.each(["1d1000r<1000", "20x50d6!", "100d10r<10", "10x100d6ro1"])(
  "gives up on %s, whose odds the draw limit would change",
  (text) => {
    expect(totals(text)).toBeNull();
  },
);
