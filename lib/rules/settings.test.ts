import { expect, test } from "vitest";
import { ruleSystem } from "./registry";
import { settingsInForce } from "./settings";

const defaults = Object.fromEntries(ruleSystem("ryf").settings.map((setting) => [setting.id, setting.default]));

test("keeps legal values, fills in the rest and drops strangers", () => {
  expect(settingsInForce(ruleSystem("ryf"), { tensExplode: false, criticalMargin: 100, other: 1 })).toEqual({
    ...defaults,
    tensExplode: false,
    criticalMargin: 100,
  });
});

test.each([0, 101, 20.5, "20", null])("falls back to the default from %j", (value) => {
  expect(settingsInForce(ruleSystem("ryf"), { criticalMargin: value, sixesExplode: value })).toEqual(defaults);
});
