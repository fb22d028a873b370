import fc from "fast-check";
import { expect } from "vitest";
import { sumOf } from "@/lib/dice/arithmetic";
import { formatFormula } from "@/lib/dice/format";
import { formulaSchema } from "@/lib/dice/formula-schema";
import { MAX_CHARACTERS, MAX_DRAWS } from "@/lib/dice/limits";
import { totalsOf } from "@/lib/dice/odds/totals";
import { parseFormula } from "@/lib/dice/parse";
import { readFormula } from "@/lib/dice/reading";
import { rollFormula, rollWithFaces } from "@/lib/dice/roll";
import { diceText, expressionText, formulas, sources } from "@/lib/dice/testing/arbitraries";
import { LANGUAGES, translator } from "@/lib/dice/testing/translator";
import { SYSTEM_IDS } from "@/lib/rules/registry";
import { explainFormula } from "@/lib/server/dice/explain";
import { soup, valueChanges, withValuesChanged } from "./testing/damage";
import { fuzz, orRefused, property, REFUSED } from "./testing/fuzz";

const TRANSLATORS = LANGUAGES.map(translator);
const PIECES =
  `d d6 2d20 dF d% 1o3d10 menor high 0 1 2 10 100 1000 999999999999999 + + - − * × / ( ) ! !! r ro rr k kh kl dh dl
  < > = >= x 6x [a] [ ] # /r , .`.split(/\s+/);
const extremeDice = diceText(
  ["", "0", "1", "3", "30", "100"],
  ["1", "2", "6", "100", "1000", "F"],
  ["", "", "!", "!!", "r1", "r<6", "ro>0", "r>1!", "ro1!!", "kh99", "dl50"],
);
const extremes = expressionText(
  fc.oneof(extremeDice, fc.constantFrom("1o3d10", "d6", "1000000", "999999999999999")),
  2,
);
const texts = fc.oneof(
  soup([...PIECES, " "], 8),
  extremes,
  fc.tuple(soup(PIECES, 2), formulas.map(formatFormula), soup(PIECES, 3)).map((parts) => parts.join("")),
);

function expectToRoll(formula, source) {
  const rolled = rollFormula(formula, source());
  expect(rolled.faces.length).toBeLessThanOrEqual(MAX_DRAWS);
  for (const { total } of rolled.repeats) expect(Number.isSafeInteger(total)).toBe(true);
  expect(rollWithFaces(formula, rolled.faces)).toEqual(rolled);
  for (const t of TRANSLATORS) expect(readFormula(formula, t)).not.toBe("");
}

fuzz({
  "any text is refused, or rolls, replays and is written back the same": property(
    fc.tuple(texts, sources),
    async ([text, source]) => {
      const formula = await orRefused(() => parseFormula(text));
      if (formula === REFUSED) return REFUSED;
      expectToRoll(formula, source);
      const written = formatFormula(formula);
      if (written.length <= MAX_CHARACTERS) expect(parseFormula(written)).toEqual(formula);
    },
  ),

  "odds come to 1, and are given under every system": property(
    fc.tuple(texts, fc.constantFrom(...SYSTEM_IDS), fc.integer({ min: -50, max: 500 })),
    async ([formula, system, difficulty]) => {
      const explained = await orRefused(() => explainFormula({ formula, system, difficulty }, TRANSLATORS[0]));
      if (explained === REFUSED) return REFUSED;
      if (!explained.odds) return "too large";
      const { success, critical, fumble } = explained.odds;
      expect(Math.min(critical, fumble, success - critical, 1 - success - fumble)).toBeGreaterThan(-1e-9);
      const totals = totalsOf(parseFormula(formula));
      if (totals) expect(sumOf([...totals.values()])).toBeCloseTo(1, 9);
    },
  ),

  "a tree that passes the ledger's schema rolls": property(
    fc.tuple(formulas, valueChanges, sources),
    ([formula, changes, source]) => {
      const bare = JSON.parse(
        JSON.stringify(formula, (key, value) => (/^(label|comment)$/.test(key) ? undefined : value)),
      );
      const { data } = formulaSchema.safeParse(withValuesChanged(bare, changes).json);
      if (!data) return REFUSED;
      expectToRoll(data, source);
    },
  ),
});
