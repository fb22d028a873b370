import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { withoutText } from "@/lib/dice/formula";
import { formulaSchema } from "@/lib/dice/formula-schema";
import { rollFormula } from "@/lib/dice/roll";
import { formulas, SEEDED, sources } from "@/lib/dice/testing/arbitraries";
import { enumerate } from "@/lib/dice/testing/enumerate";
import { refusalOf } from "@/lib/dice/testing/refusals";
import { LANGUAGES, translator } from "@/lib/dice/testing/translator";
import { findRuleSystem, ruleSystem, SYSTEM_IDS } from "./registry";
import { judgeRoll, prepareFormula } from "./resolve";
import { isLegalValue } from "./settings";
import { tableOf } from "./testing/table";

const RUNS = { ...SEEDED, numRuns: 150 };

describe.each(SYSTEM_IDS)("%s", (id) => {
  const system = ruleSystem(id);
  const { rules, prepare, oppose, odds } = tableOf(id);
  const rollable = formulas.filter((formula) => !refusalOf(() => prepareFormula(rules, formula, { plainDice: false })));

  test("keeps every version up to the current one", () => {
    for (let version = 1; version <= system.version; version++) {
      expect(findRuleSystem(id, version)).toMatchObject({ id, version });
    }
    expect(findRuleSystem(id, system.version + 1)).toBeUndefined();
  });

  test.each(LANGUAGES)("has a name in %s for all that it offers", (language) => {
    const t = translator(language);
    const named = {
      systems: [system],
      settings: system.settings.filter((setting) => !setting.label),
      difficulties: system.difficulties,
      presets: system.dice,
    };
    for (const [group, items] of Object.entries(named)) {
      for (const item of items) expect(t(`${group}.${item.id}`)).not.toBe("");
    }
  });

  test("has legal defaults, and presets that take a bonus", () => {
    for (const setting of system.settings) expect(isLegalValue(setting, setting.default)).toBe(true);
    for (const preset of system.dice) expect(odds(`${preset.formula} + 1`, 2)).not.toBeNull();
  });

  test("prepares a formula once and for all, whatever its text, into one that a ledger accepts", () => {
    fc.assert(
      fc.property(rollable, fc.boolean(), (formula, plainDice) => {
        const prepared = prepareFormula(rules, formula, { plainDice });
        expect(prepareFormula(rules, prepared, { plainDice })).toStrictEqual(prepared);
        expect(prepareFormula(rules, withoutText(formula), { plainDice })).toStrictEqual(withoutText(prepared));
        expect(formulaSchema.safeParse(withoutText(prepared)).success).toBe(true);
      }),
      RUNS,
    );
  });

  test("judges each repeat, with an outcome only against a difficulty and levels only on a success", () => {
    const number = fc.integer({ min: -40, max: 40 });
    fc.assert(
      fc.property(rollable, sources, fc.option(number), number, (formula, source, difficulty, modifier) => {
        const prepared = prepareFormula(rules, formula, { plainDice: false });
        const rolled = rollFormula(prepared, source());
        const judgements = judgeRoll(rules, prepared, rolled, { difficulty, modifier });
        expect(judgements.map(({ total }) => total)).toEqual(rolled.repeats.map(({ total }) => total + modifier));
        for (const { outcome, levels } of judgements) {
          expect(outcome === null).toBe(difficulty === null);
          if (outcome !== "success" && outcome !== "critical") expect(levels).toBe(0);
        }
      }),
      RUNS,
    );
  });

  test("lets only the highest of any number of sides succeed", () => {
    expect(oppose(["d8", [3]], ["d8", [2], 2], ["d8", [3]])).toEqual({
      outcomes: ["failure", "success", "failure"],
      tie: false,
    });
    expect(oppose(["d8", [4]], ["d8", [2], 2], ["d8", [3]])).toEqual({
      outcomes: ["failure", "failure", "failure"],
      tie: true,
    });
  });

  test.each([
    ["2d8kh1+1d4", 9],
    ["1o3d10 low * 5 - 1d2", 4],
    ["20-1o3d10 low", 12],
  ])("gives odds for %s that match its own judgements", (text, difficulty) => {
    const prepared = prepare(text);
    const terms = { difficulty, modifier: 1 };
    const found = { fumble: 0, failure: 0, success: 0, critical: 0 };
    const givenUp = enumerate(
      prepared,
      (rolled, chance) => (found[judgeRoll(rules, prepared, rolled, terms)[0]!.outcome!] += chance),
      1e-7,
    );
    const { success, critical, fumble } = odds(text, difficulty, 1)!;
    expect(Math.abs(success - found.success - found.critical)).toBeLessThan(givenUp + 1e-11);
    expect(Math.abs(critical - found.critical)).toBeLessThan(givenUp + 1e-11);
    expect(Math.abs(fumble - found.fumble)).toBeLessThan(givenUp + 1e-11);
  });

  test("gives no odds for a formula that is too large", () => {
    expect(odds("1o3d10+100d1000", 10)).toBeNull();
  });
});

test("a name that every object has is not a system", () => {
  expect(findRuleSystem("constructor", 1)).toBeUndefined();
});
