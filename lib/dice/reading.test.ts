import fc from "fast-check";
import { expect, test } from "vitest";
import { parseFormula } from "./parse";
import { readFormula } from "./reading";
import { formulas, SEEDED } from "./testing/arbitraries";
import { LANGUAGES, translator } from "./testing/translator";

test.each([
  ["d20-2", "One die of 20 sides minus 2", "Un dado de 20 caras menos 2"],
  [
    "1o3d10+9",
    "3 dice of 10 sides, keeping the middle one, adding another such throw whenever a 10 is kept, plus 9",
    "3 dados de 10 caras, conservando el del medio, sumando otra tirada igual cada vez que se conserve un 10, más 9",
  ],
  [
    "6x4d6kh3",
    "6 separate rolls of: 4 dice of 6 sides, keeping the 3 highest",
    "6 tiradas por separado de: 4 dados de 6 caras, conservando los 3 mayores",
  ],
  [
    "5d10!>8",
    "5 dice of 10 sides, exploding into an extra die on every 10, counting how many show more than 8",
    "5 dados de 10 caras, explotando con un dado más por cada 10, contando cuántos sacan más de 8",
  ],
  [
    "(1d8[sable]+3)*2",
    "(one die of 8 sides for “sable” plus 3) times 2",
    "(un dado de 8 caras por «sable» más 3) multiplicado por 2",
  ],
  ["4dF+3*2", "4 Fudge dice (−1, 0 or +1) plus (3 times 2)", "4 dados Fudge (−1, 0 o +1) más (3 multiplicado por 2)"],
])("reads %s", (text, english, spanish) => {
  expect(readFormula(parseFormula(text), translator("en"))).toBe(english);
  expect(readFormula(parseFormula(text), translator("es"))).toBe(spanish);
});

test.each(LANGUAGES)("any formula has a reading in %s", (language) => {
  const t = translator(language);
  fc.assert(
    fc.property(formulas, (formula) => {
      expect(readFormula(formula, t)).not.toMatch(/[{}]|undefined|reading\./);
    }),
    SEEDED,
  );
});
