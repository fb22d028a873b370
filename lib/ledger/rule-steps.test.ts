import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseFormula } from "@/lib/dice/parse";
import { drawStep } from "./draw";
import { commitment } from "./parts";
import { recordedResults } from "./results";
import { LedgerBuilder } from "./testing/builder";
import { forge } from "./testing/forge";
import { verifyLedger, verifyLedgerBytes } from "./verify";

const AT = "2026-01-01T00:00:00.000Z";
const rules = { system: "d20", version: 1, settings: {} };
const text = { salt: "0".repeat(32), value: { reason: "" } };
const request = {
  nonce: "one nonce for all its steps",
  action: { kind: "rule", name: "turn", choices: "0".repeat(64) },
  text: commitment("text", text),
  secret: null,
};

function addStep(log: LedgerBuilder, step: string, more = {}) {
  const formula = parseFormula("1d20");
  const terms = { formula, modifier: 30, difficulty: 15, secretDifficulty: false };
  const drawn = drawStep({ vrfSecret: log.secrets.vrfSecret, ledger: log.ledger, step, request, formula });
  const results = recordedResults({ rules, formula, ...drawn }, { ...terms, void: "open" in more });
  const place = { at: AT, scene: "deck", roller: "player", character: null, call: null, supplied: [] };
  return log.append(
    { kind: "roll", ...place, step, request, rules, terms, formula, ...drawn, results, ...more },
    { text },
  );
}

const problemsOf = async (log: LedgerBuilder) => (await verifyLedger(log.file())).problems.map(({ code }) => code);

describe("the steps of a rule action", () => {
  test("share one request, and each is drawn once", async () => {
    const log = new LedgerBuilder();
    for (const step of ["attack.1", "damage.1", "damage.1.2", "save.unseen.1"]) addStep(log, step);
    expect(await problemsOf(log)).toEqual([]);
    addStep(log, "attack.1");
    expect(await problemsOf(log)).toEqual(["drawnTwice"]);
  });

  test.each([
    ["no terms", "request", (roll) => delete roll.terms],
    ["a modifier that its total does not have", "results", (roll) => roll.terms.modifier++],
    ["a formula other than the one rolled", "formula", (roll) => (roll.terms.formula = parseFormula("1d12"))],
    ["another step's dice", "proof", (roll) => (roll.step = "attack.2")],
    ["a label that is not one", "step", (roll) => (roll.step = "attack, again")],
    ["an outcome while it is open", "results", (roll) => (roll.open = true)],
  ])("fail with %s", async (_, code, change) => {
    const log = new LedgerBuilder();
    forge(log, addStep(log, "attack.1"), "roll", change);
    expect(await problemsOf(log)).toEqual([code]);
  });

  test("take their outcome from a decision, which must follow from the dice", async () => {
    const log = new LedgerBuilder();
    const roll = addStep(log, "attack.1", { open: true });
    const results = [{ total: log.record(roll, "roll").results[0].total + 4, outcome: "success", levels: 0 }];
    const state = { difficulty: 15, secretDifficulty: false, adjustment: 4, void: false, results };
    const decision = log.append({ kind: "decision", at: AT, roll, by: "player", ...state });
    expect((await verifyLedger(log.file())).rolls.get(roll)).toMatchObject({ status: "verified", results });

    forge(log, decision, "decision", (record) => (record.adjustment = 0));
    expect(await problemsOf(log)).toEqual(["results"]);
  });
});

test("a character's state cannot change the difficulty that a formula asked for", async () => {
  const log = new LedgerBuilder();
  forge(log, log.roll("1d20", { difficulty: 15 }), "roll", (roll) => {
    roll.terms = { formula: roll.formula, modifier: 0, difficulty: 5, secretDifficulty: false };
  });
  expect(await problemsOf(log)).toEqual(["request"]);
});

test("a frozen ledger of version 1, as the server wrote it for a fight, verifies for ever", async () => {
  const report = await verifyLedgerBytes(readFileSync(new URL("cases/version-1-fight.json", import.meta.url)));
  expect([report.verdict, report.counts.verified > 0, report.counts.sealed > 0]).toEqual(["sound", true, true]);
});
